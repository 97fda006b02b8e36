// Adding the first message listener references a port again, whatever was asked before.
// rule: port-ref
// features: timer-ref process-events message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.unref();
port2.once('message', () => console.log('message'));
port1.postMessage(null);
process.on('exit', () => console.log('exit'));
