// An event emitted by a listener is handled in full before the outer event's next listener.
// rule: emit-is-synchronous
// features: events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
bell.on('ring', (name) => {
  if (name === 'outer') bell.emit('ring', 'inner');
});
bell.on('ring', (name) => console.log(name));
bell.emit('ring', 'outer');
