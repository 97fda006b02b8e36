// A caller waiting in once() resumes after the later listeners and the emitter's remaining code.
// rule: events-once-promise
// features: promise next-tick events
const { EventEmitter, once } = require('node:events');

const bell = new EventEmitter();
once(bell, 'ring').then((values) => console.log('once', values.join()));
bell.on('ring', () => console.log('listener'));
bell.emit('ring', 1, 2);
process.nextTick(() => console.log('tick'));
console.log('returned');
