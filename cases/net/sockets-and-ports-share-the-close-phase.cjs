// A port closed between two sockets reports between them, in the reverse order.
// rule: close-phase-lifo
// features: net message-channel worker-threads
const net = require('node:net');
const { MessageChannel } = require('node:worker_threads');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  const open = () => net.connect(server.address().port, '127.0.0.1');
  const { port1 } = new MessageChannel();
  port1.on('close', () => console.log('port'));
  open().destroy().on('close', () => console.log('first socket'));
  port1.close();
  open().destroy().on('close', () => console.log('second socket'));
  server.close();
});
