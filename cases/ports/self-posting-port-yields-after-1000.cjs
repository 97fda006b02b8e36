// A port that keeps posting to itself lets an immediate run after each 1000 messages.
// rule: port-batch-limit
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
let received = 0;
port2.on('message', () => {
  if (++received < 2100) port1.postMessage(null);
  else port2.close();
});
port1.postMessage(null);
setImmediate(() => {
  console.log('first immediate after', received);
  setImmediate(() => console.log('second immediate after', received));
});
