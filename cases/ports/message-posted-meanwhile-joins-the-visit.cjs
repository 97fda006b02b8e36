// A message posted to a port by its own listener is delivered behind the backlog, in the same
// visit.
// rule: port-messages-fifo
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
setImmediate(() => console.log('immediate'));
port2.on('message', (word) => {
  console.log(word);
  if (word === 'first') port1.postMessage('third');
  if (word === 'third') port2.close();
});
port1.postMessage('first');
port1.postMessage('second');
