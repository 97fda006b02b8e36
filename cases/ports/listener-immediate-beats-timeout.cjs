// A message listener runs in poll, so its immediate beats its overdue timeout.
// rule: immediate-before-timeout-in-io
// features: timeout immediate date message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => {
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end);
});
port1.postMessage(null);
