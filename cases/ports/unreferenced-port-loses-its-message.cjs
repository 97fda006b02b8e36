// A message waiting at an unreferenced port is never delivered if nothing else starts the loop.
// rule: port-ref
// features: timer-ref process-events message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', () => console.log('message'));
port2.unref();
port1.postMessage(null);
process.on('exit', () => console.log('exit'));
