// A message posted by the main script always makes the first poll, ahead of an immediate queued
// before it.
// rule: port-delivery-in-poll
// features: immediate message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
setImmediate(() => console.log('immediate'));
port2.once('message', () => console.log('message'));
port1.postMessage(null);
