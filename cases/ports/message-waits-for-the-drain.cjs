// A message is delivered by the loop, after the poster's ticks and microtasks.
// rule: port-delivery-in-poll
// features: microtask next-tick message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', (word) => console.log(word));
port1.postMessage('message');
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => console.log('tick'));
console.log('posted');
