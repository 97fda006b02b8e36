// Before Node 24, a socket that both sides have ended reports its last data and its end in one
// poll.
// rule: net-hang-up-implies-end
// features: immediate net
const net = require('node:net');

const server = net.createServer({ allowHalfOpen: true }, (peer) => {
  server.close();
  peer.resume().on('end', () => peer.end('goodbye'));
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').end();
  client.on('data', () => {
    console.log('data');
    setImmediate(() => console.log('immediate'));
  });
  client.on('end', () => console.log('end'));
});
