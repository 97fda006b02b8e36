// A message posted on a closed port is dropped without an error.
// rule: port-close
// features: message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', (word) => console.log(word));
port2.on('close', () => console.log('close'));
port1.postMessage('before');
port1.close();
port1.postMessage('after');
