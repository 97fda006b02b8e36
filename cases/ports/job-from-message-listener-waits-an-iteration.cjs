// A stat started by a message listener cannot call back in that poll, since the pool's turn is
// over.
// rule: immediate-before-new-io
// features: immediate date fs message-channel worker-threads
const fs = require('node:fs');
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => {
  fs.stat(__filename, () => console.log('stat'));
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 10;
  while (Date.now() < end);
});
port1.postMessage(null);
