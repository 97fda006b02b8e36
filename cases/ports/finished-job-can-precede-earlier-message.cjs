// A stat that makes a poll is delivered before a message posted earlier, never between it and the
// check phase.
// rule: port-delivery-in-poll
// features: immediate date fs message-channel worker-threads
const fs = require('node:fs');
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
port1.postMessage(null);
fs.stat(__filename, () => console.log('stat'));
setImmediate(() => console.log('immediate'));
const end = Date.now() + 10;
while (Date.now() < end);
