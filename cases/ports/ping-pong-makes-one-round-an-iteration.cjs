// Two ports that answer each other exchange one round trip in each iteration.
// rule: port-delivery-in-poll
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port1.on('message', (round) => {
  console.log('ping', round);
  setImmediate(() => console.log('immediate', round));
  port1.postMessage(round);
});
port2.on('message', (round) => {
  console.log('pong', round);
  if (round < 2) port2.postMessage(round + 1);
  else port2.close();
});
port2.postMessage(1);
