// A refusal is reported after a message that was ready earlier, so it comes from poll and not
// before it.
// rule: net-refused-in-poll
// features: immediate net message-channel worker-threads
const net = require('node:net');
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
const server = net.createServer().listen(0, '127.0.0.1');
setImmediate(() => {
  const { port } = server.address();
  server.close();
  port1.postMessage(null);
  net.connect(port, '127.0.0.1').on('error', (error) => console.log(error.code));
});
