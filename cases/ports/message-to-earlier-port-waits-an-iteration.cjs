// A message forwarded to an older channel, which the scan has passed, waits for the next poll.
// rule: port-delivery-in-poll
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const [older, newer] = [new MessageChannel(), new MessageChannel()];
older.port2.once('message', () => console.log('forwarded'));
newer.port2.once('message', () => {
  older.port1.postMessage(null);
  setImmediate(() => console.log('immediate'));
});
newer.port1.postMessage(null);
