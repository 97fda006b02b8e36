// The ticks and promise jobs of one message run before the next message.
// rule: port-messages-fifo
// features: promise next-tick message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', (number) => {
  console.log('message', number);
  Promise.resolve().then(() => console.log('promise', number));
  process.nextTick(() => console.log('tick', number));
  if (number === 2) port2.close();
});
port1.postMessage(1);
port1.postMessage(2);
