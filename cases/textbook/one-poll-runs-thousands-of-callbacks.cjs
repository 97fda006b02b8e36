// A single poll phase delivers three thousand messages before the check phase gets its turn.
// rule: port-batch-limit
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const channels = [new MessageChannel(), new MessageChannel(), new MessageChannel()];
let received = 0;
for (const { port1, port2 } of channels) {
  port2.on('message', () => {
    if (++received === 3000) console.log('last message');
  });
  for (let sent = 0; sent < 1000; sent++) port1.postMessage(null);
  port1.close();
}
setImmediate(() => console.log('immediate'));
