// A channel created by a message listener is from then on visited before older ones that the scan
// had not reached.
// rule: port-delivery-in-poll
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const [first, second] = [new MessageChannel(), new MessageChannel()];
second.port2.once('message', () => console.log('older channel'));
first.port2.once('message', () => {
  const third = new MessageChannel();
  third.port2.once('message', () => console.log('newer channel'));
  setImmediate(() => {
    second.port1.postMessage(null);
    third.port1.postMessage(null);
  });
});
first.port1.postMessage(null);
