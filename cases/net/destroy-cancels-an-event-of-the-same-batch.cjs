// A socket destroyed by an earlier callback of the same poll does not get its connect event.
// rule: net-destroy
// features: net
const net = require('node:net');

let client;
const server = net.createServer((peer) => {
  console.log('connection');
  server.close();
  client.destroy();
  peer.destroy();
});
server.listen(0, '127.0.0.1', () => {
  client = net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
  client.on('close', () => console.log('close'));
});
