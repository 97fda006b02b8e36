// Channels deliver in the order of their creation, whatever the order of posting.
// rule: port-delivery-in-poll
// features: message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const channels = ['oldest', 'middle', 'newest'].map((name) => {
  const channel = new MessageChannel();
  channel.port2.once('message', () => console.log(name));
  return channel;
});
for (const index of [2, 0, 1]) channels[index].port1.postMessage(null);
