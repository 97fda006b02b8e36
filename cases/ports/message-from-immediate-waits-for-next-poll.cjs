// A message posted by an immediate follows the sibling immediates and precedes nested ones.
// rule: port-delivery-in-poll
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
setImmediate(() => {
  setImmediate(() => console.log('nested'));
  port1.postMessage(null);
});
setImmediate(() => console.log('sibling'));
