// A message is kept until its port has a listener, and then comes with the next poll.
// rule: port-messages-fifo
// features: next-tick timeout immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port1.postMessage('kept');
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  port2.once('message', (word) => console.log(word));
  process.nextTick(() => console.log('tick'));
}, 5);
