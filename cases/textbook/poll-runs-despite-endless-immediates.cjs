// Poll is not skipped while immediates keep coming: a message gets in between two of them.
// rule: immediate-keeps-poll-from-blocking
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
function count(iteration) {
  console.log('immediate', iteration);
  if (iteration < 3) setImmediate(count, iteration + 1);
  if (iteration === 1) port1.postMessage(null);
}
setImmediate(count, 1);
