// The other end of a closed port emits its close in the following iteration.
// rule: port-close
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port1.on('close', () => console.log('own close'));
port2.on('close', () => console.log('peer close'));
port2.on('message', () => {});
port1.close();
function count(iteration) {
  console.log('iteration', iteration);
  if (iteration < 3) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
