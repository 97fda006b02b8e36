// From Node 20 on, an event named in the close option ends events.on after the buffered events.
// rule: events-on-iterator
// features: promise immediate events async-iteration
const { EventEmitter, on } = require('node:events');

const emitter = new EventEmitter();
async function consume() {
  for await (const [value] of on(emitter, 'data', { close: ['end'] })) console.log(value);
  console.log('loop ended');
}
consume();
emitter.emit('data', 'first');
emitter.emit('data', 'second');
emitter.emit('end');
setImmediate(() => console.log('immediate'));
