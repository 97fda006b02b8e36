// A handled exception from a message listener ends the port's visit, and the next message comes an
// iteration later.
// rule: port-listener-throw-is-tick
// features: immediate process-events message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
process.on('uncaughtException', () => console.log('handler'));
port2.on('message', (number) => {
  console.log('message', number);
  if (number === 1) throw new Error('first');
  port2.close();
});
port1.postMessage(1);
port1.postMessage(2);
setImmediate(() => console.log('immediate'));
