// A write made while connecting is held, and calls back in the poll that emits connect.
// rule: net-write-callback-is-tick
// features: promise immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.resume();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
  client.write('early', () => {
    console.log('written');
    client.end();
  });
  Promise.resolve().then(() => console.log('promise'));
  setImmediate(() => console.log('immediate'));
});
