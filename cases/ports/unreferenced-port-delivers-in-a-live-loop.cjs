// An unreferenced port delivers as usual when an immediate makes the loop run.
// rule: port-ref
// features: immediate timer-ref message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', () => console.log('message'));
port2.unref();
port1.postMessage(null);
setImmediate(() => console.log('immediate'));
