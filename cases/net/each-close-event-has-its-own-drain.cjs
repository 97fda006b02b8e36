// Ticks and promise jobs of one close listener run before the next socket's close.
// rule: drain-after-each-callback
// features: promise next-tick net
const net = require('node:net');

function onClose() {
  console.log('close');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
}
const server = net.createServer().listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('close', onClose).destroy();
  net.connect(server.address().port, '127.0.0.1').on('close', onClose).destroy();
  server.close();
});
