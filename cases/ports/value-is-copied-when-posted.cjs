// The receiver sees the value as it was at postMessage, not as it is at delivery.
// rule: port-message-is-copied
// features: message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
const state = { step: 'at posting' };
port2.once('message', ({ step }) => console.log(step));
port1.postMessage(state);
state.step = 'at delivery';
console.log('posted');
