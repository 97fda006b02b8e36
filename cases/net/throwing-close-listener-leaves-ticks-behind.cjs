// After a handled throw in a close listener, the next close event overtakes the thrower's tick.
// rule: throw-abandons-drain
// features: next-tick process-events net
const net = require('node:net');

process.on('uncaughtException', () => console.log('handler'));
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const open = () => net.connect(server.address().port, '127.0.0.1');
  open().destroy().on('close', () => console.log('other close'));
  open().destroy().on('close', () => {
    process.nextTick(() => console.log('leftover tick'));
    throw new Error('close');
  });
  server.close();
});
