// A port closed by its own listener goes on with its backlog, one message after the other.
// rule: port-close
// features: message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.onmessage = (event) => {
  console.log('start', event.data);
  if (event.data === 'a') port2.close();
  console.log('stop', event.data);
};
for (const letter of 'abc') port1.postMessage(letter);
