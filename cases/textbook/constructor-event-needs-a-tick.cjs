// A listener added after construction misses an event emitted by the constructor, but gets one sent
// through nextTick.
// rule: tick-before-loop
// features: next-tick events
const { EventEmitter } = require('node:events');

class Sensor extends EventEmitter {
  constructor() {
    super();
    this.emit('ready', 'direct');
    process.nextTick(() => this.emit('ready', 'deferred'));
  }
}
new Sensor().on('ready', (how) => console.log(how));
console.log('listening');
