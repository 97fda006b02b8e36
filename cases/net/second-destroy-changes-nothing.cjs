// A second destroy() brings neither its error nor a second close.
// rule: net-destroy
// features: net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.on('error', () => console.log('error'));
  peer.on('close', (hadError) => console.log('close', hadError));
  peer.destroy();
  peer.destroy(new Error('too late'));
  console.log('destroyed', peer.destroyed);
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
