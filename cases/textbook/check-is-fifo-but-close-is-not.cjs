// Two immediates run in the order of their queueing, while two closed ports report in reverse.
// rule: close-phase-lifo
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

for (const name of ['first', 'second']) {
  setImmediate(() => console.log(name, 'immediate'));
  const { port1 } = new MessageChannel();
  port1.on('close', () => console.log(name, 'close'));
  port1.close();
}
