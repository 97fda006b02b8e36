// Data that is waiting when a connection is accepted is read only after that iteration's
// immediates.
// rule: net-data-then-end
// features: immediate net
const net = require('node:net');

let client;
const server = net.createServer((peer) => {
  console.log('connection');
  server.close();
  peer.on('data', () => console.log('data'));
  setImmediate(() => console.log('immediate'));
});
server.listen(0, '127.0.0.1', () => {
  client = net.connect(server.address().port, '127.0.0.1');
  client.end('hello');
});
