// Of nine shutdowns chained after one poll, eight complete before the check phase and the ninth
// after it.
// rule: net-shutdown-is-pending
// features: immediate process-exit net
const net = require('node:net');

const peers = [];
function endNext(finished) {
  if (finished >= 8) console.log('finished', finished);
  if (finished === 9) process.exit();
  peers[finished].end(() => endNext(finished + 1));
}
const server = net.createServer((peer) => {
  if (peers.push(peer) < 9) return connect();
  server.close();
  setImmediate(() => console.log('immediate'));
  endNext(0);
});
const connect = () => net.connect(server.address().port, '127.0.0.1');
server.listen(0, '127.0.0.1', connect);
