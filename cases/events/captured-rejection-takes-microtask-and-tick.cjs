// With captureRejections the error event comes from a tick queued by a promise job.
// rule: emitter-capture-rejections
// features: promise microtask next-tick immediate events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter({ captureRejections: true });
bell.on('error', (error) => console.log('error event', error.message));
bell.on('ring', () => Promise.reject(new Error('cracked')));
bell.emit('ring');
setImmediate(() => console.log('immediate'));
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => console.log('tick'));
