// A timeout that is overdue when the loop starts runs before a message that was posted earlier.
// rule: port-delivery-in-poll
// features: timeout date message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
port1.postMessage(null);
setTimeout(() => console.log('timeout'), 1);
const end = Date.now() + 5;
while (Date.now() < end);
