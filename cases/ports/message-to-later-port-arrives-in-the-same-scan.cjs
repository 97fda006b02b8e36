// A message forwarded to a newer channel arrives before that iteration's immediates.
// rule: port-delivery-in-poll
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const [older, newer] = [new MessageChannel(), new MessageChannel()];
newer.port2.once('message', () => console.log('forwarded'));
older.port2.once('message', () => {
  setImmediate(() => console.log('immediate'));
  newer.port1.postMessage(null);
});
setImmediate(() => older.port1.postMessage(null));
