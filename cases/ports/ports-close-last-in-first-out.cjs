// Ports closed in the order a, b, c emit close in the order c, b, a.
// rule: close-phase-lifo
// features: message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

for (const name of ['a', 'b', 'c']) {
  const { port1 } = new MessageChannel();
  port1.on('close', () => console.log(name));
  port1.close();
}
