// prependListener and prependOnceListener put a listener ahead of all earlier ones.
// rule: emit-is-synchronous
// features: events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
bell.on('ring', () => console.log('on'));
bell.prependListener('ring', () => console.log('prepended'));
bell.prependOnceListener('ring', () => console.log('prepended once'));
bell.emit('ring');
bell.emit('ring');
