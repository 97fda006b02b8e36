// Within one channel, port1 receives first even when port2 was posted to first.
// rule: port-delivery-in-poll
// features: message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('port2'));
port1.once('message', () => console.log('port1'));
port1.postMessage(null);
port2.postMessage(null);
