// A paused socket with unread data emits neither data nor end until it is resumed.
// rule: net-flow-control
// features: timeout net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.end('hello');
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    setTimeout(() => {
      console.log('resume');
      client.resume();
    }, 10);
  });
  client.on('data', () => console.log('data')).pause();
  client.on('end', () => console.log('end'));
});
