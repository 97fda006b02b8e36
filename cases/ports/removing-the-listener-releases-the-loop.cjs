// Removing a port's last message listener lets the process end.
// rule: port-ref
// features: immediate process-events message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port2 } = new MessageChannel();
const listener = () => {};
port2.on('message', listener);
setImmediate(() => {
  port2.off('message', listener);
  console.log('removed');
});
process.on('beforeExit', () => console.log('beforeExit'));
