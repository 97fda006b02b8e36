// A message posted by a timer arrives before a zero timeout that the same timer set first.
// rule: port-delivery-in-poll
// features: timeout message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
setTimeout(() => {
  setTimeout(() => console.log('timeout'), 0);
  port1.postMessage(null);
}, 1);
