// Data that arrived before anyone listened is emitted from a tick once a listener is added.
// rule: net-flow-control
// features: promise immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.end('hello');
});
function listen(client) {
  Promise.resolve().then(() => console.log('promise'));
  client.on('data', (chunk) => console.log('data', chunk.toString()));
  console.log('listening');
}
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    setImmediate(() => setImmediate(listen, client));
  });
});
