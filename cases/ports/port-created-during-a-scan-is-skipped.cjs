// A channel created by an fs callback delivers only after that iteration's immediates.
// rule: port-delivery-in-poll
// features: immediate fs message-channel worker-threads
const fs = require('node:fs');
const { MessageChannel } = require('node:worker_threads');

fs.stat(__filename, () => {
  const { port1, port2 } = new MessageChannel();
  port2.once('message', () => console.log('message'));
  port1.postMessage(null);
  setImmediate(() => console.log('immediate'));
});
