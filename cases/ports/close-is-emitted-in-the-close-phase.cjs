// A closed port emits close after that iteration's immediates and before the next one's.
// rule: port-close
// features: next-tick immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1 } = new MessageChannel();
port1.on('close', () => console.log('close'));
port1.close();
process.nextTick(() => console.log('tick'));
setImmediate(() => {
  console.log('iteration 1');
  setImmediate(() => console.log('iteration 2'));
});
