// An errorMonitor listener runs before the error is thrown, and does not count as handling it.
// rule: emitter-error-event
// features: events
const { EventEmitter, errorMonitor } = require('node:events');

const emitter = new EventEmitter();
emitter.on(errorMonitor, () => console.log('monitor'));
try {
  emitter.emit('error', new Error('unheard'));
} catch (error) {
  console.log('thrown', error.message);
}
