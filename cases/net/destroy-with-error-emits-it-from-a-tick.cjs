// destroy(error) emits error from a tick, and close with hadError in the close phase.
// rule: net-destroy
// features: promise next-tick immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.on('error', (error) => console.log('error', error.message));
  peer.on('close', (hadError) => console.log('close', hadError));
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  peer.destroy(new Error('unwanted'));
  process.nextTick(() => console.log('later tick'));
  console.log('returned');
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
