// A port with an unread message and no message listener does not keep the process alive.
// rule: port-ref
// features: process-events message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('close', () => console.log('close'));
port1.postMessage(null);
process.on('exit', () => console.log('exit'));
