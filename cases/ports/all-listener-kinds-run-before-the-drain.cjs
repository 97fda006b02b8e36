// on, onmessage and addEventListener listeners run in the order of their adding, with no drain
// between.
// rule: port-messages-fifo
// features: microtask message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.addEventListener('message', ({ data }) => {
  console.log('addEventListener', data);
  queueMicrotask(() => console.log('microtask'));
});
port2.onmessage = ({ data }) => console.log('onmessage', data);
port2.on('message', (data) => {
  console.log('on', data);
  port2.close();
});
port1.postMessage(7);
