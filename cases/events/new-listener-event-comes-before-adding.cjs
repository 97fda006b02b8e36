// A listener added from a newListener event ranks ahead of the one that caused the event.
// rule: emitter-listener-events
// features: events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
bell.once('newListener', () => bell.on('ring', () => console.log('added second')));
bell.on('ring', () => console.log('added first'));
bell.emit('ring');
