// A listener added by another one first runs for the next event.
// rule: emit-uses-listener-snapshot
// features: events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
bell.once('ring', () => bell.on('ring', (round) => console.log('added listener', round)));
bell.on('ring', (round) => console.log('old listener', round));
bell.emit('ring', 1);
bell.emit('ring', 2);
