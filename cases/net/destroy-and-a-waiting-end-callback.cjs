// Since Node 20.20 destroy() fails a waiting end callback from a tick; before, that callback never
// runs.
// rule: net-destroy
// features: net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.resume();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('connect', () => {
    client.end((error) => console.log('end callback', error.code));
    client.destroy();
  });
  client.on('close', () => console.log('close'));
});
