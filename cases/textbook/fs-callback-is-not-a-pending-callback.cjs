// A stat started before a shutdown calls back after it, because the pending phase comes before
// poll.
// rule: pool-callback-in-poll
// features: immediate date fs net
const fs = require('node:fs');
const net = require('node:net');

function race(peer) {
  fs.stat(__filename, () => console.log('stat'));
  const end = Date.now() + 10;
  while (Date.now() < end);
  peer.end(() => console.log('pending callback'));
}
const server = net.createServer((peer) => {
  server.close();
  setImmediate(race, peer);
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
