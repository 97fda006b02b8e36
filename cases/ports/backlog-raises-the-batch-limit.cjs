// A backlog of 1200 messages is delivered in one visit, but what is posted meanwhile has to wait.
// rule: port-batch-limit
// features: immediate process-events message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
let received = 0;
port2.on('message', () => {
  if (++received <= 5) port1.postMessage(null);
  if (received === 1205) port2.close();
});
for (let sent = 0; sent < 1200; sent++) port1.postMessage(null);
setImmediate(() => console.log('immediate after', received));
process.on('exit', () => console.log('exit after', received));
