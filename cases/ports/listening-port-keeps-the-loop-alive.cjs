// A message listener keeps the process alive until an unreferenced timeout posts to it.
// rule: port-ref
// features: timeout timer-ref process-events message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
setTimeout(() => port1.postMessage(null), 10).unref();
process.on('beforeExit', () => console.log('beforeExit'));
