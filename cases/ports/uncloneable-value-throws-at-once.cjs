// Posting a function throws from the call and leaves later messages unharmed.
// rule: port-message-is-copied
// features: message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', (word) => console.log(word));
try {
  port1.postMessage(() => {});
} catch (error) {
  console.log('thrown', error.name);
}
port1.postMessage('next message');
