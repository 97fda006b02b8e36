// removeListener is emitted for a once listener before that listener is called.
// rule: emitter-listener-events
// features: events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
bell.on('removeListener', (event) => console.log('removed from', event));
bell.once('ring', () => console.log('listener'));
bell.emit('ring');
