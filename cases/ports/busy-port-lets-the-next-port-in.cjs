// When one port reaches its limit, the next port is served in the same poll.
// rule: port-batch-limit
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const [busy, quiet] = [new MessageChannel(), new MessageChannel()];
let received = 0;
busy.port2.on('message', () => {
  if (++received < 1100) busy.port1.postMessage(null);
  else busy.port2.close();
});
quiet.port2.once('message', () => console.log('quiet port after', received));
quiet.port1.postMessage(null);
busy.port1.postMessage(null);
setImmediate(() => console.log('immediate'));
