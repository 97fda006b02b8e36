// One line for each way in which the sockets of Node's versions differ in values, not in order.
const net = require('net');

const server = net.createServer((peer) => {
  server.close();
  peer.write('go', (...args) => console.log('callback', args));
  // The end makes the socket readable a second time, with two chunks waiting.
  peer.once('readable', () => {
    peer.write('go');
    peer.once('readable', () => {
      console.log(`read ${peer.read()}`);
      peer.destroy();
    });
  });
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.once('data', () => client.once('data', () => client.end('b')).write('a'));
});
