// Writes made before the reader's next poll arrive as one chunk.
// rule: net-data-then-end
// features: net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.write('a');
  peer.write('b');
  peer.end('c');
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('data', (chunk) => console.log('data', chunk.toString()));
  client.on('end', () => console.log('end'));
});
