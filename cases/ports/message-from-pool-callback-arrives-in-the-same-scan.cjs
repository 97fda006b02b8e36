// The pool is served before the ports, so a message posted by an fs callback precedes its
// immediate.
// rule: port-delivery-in-poll
// features: immediate fs message-channel worker-threads
const fs = require('node:fs');
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
fs.stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  port1.postMessage(null);
});
