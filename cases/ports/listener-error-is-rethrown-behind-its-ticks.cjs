// An exception from a message listener reaches the handler after that listener's ticks.
// rule: port-listener-throw-is-tick
// features: next-tick process-events message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
process.on('uncaughtException', (error) => console.log('handler', error.message));
port2.once('message', () => {
  process.nextTick(() => console.log('tick'));
  throw new Error('listener');
});
port2.once('message', () => console.log('second listener'));
port1.postMessage(null);
