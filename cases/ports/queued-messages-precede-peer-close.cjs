// A port receives all that was posted before the other end closed, and only then emits close.
// rule: port-close
// features: microtask message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('close', () => console.log('close'));
port2.on('message', (word) => {
  console.log('message', word);
  queueMicrotask(() => console.log('microtask', word));
});
port1.postMessage('one');
port1.postMessage('two');
port1.close();
console.log('posted');
