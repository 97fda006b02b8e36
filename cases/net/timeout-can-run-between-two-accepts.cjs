// A timeout that falls due during one accept precedes the next accept, except on Node 18.
// rule: net-accepts-per-iteration
// features: next-tick timeout date net
const net = require('node:net');

let accepted = 0;
const server = net.createServer((peer) => {
  console.log('connection', ++accepted);
  process.nextTick(() => console.log('tick'));
  peer.destroy();
  if (accepted === 2) return server.close();
  setTimeout(() => console.log('timeout'), 1);
  const end = Date.now() + 5;
  while (Date.now() < end);
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1');
  net.connect(server.address().port, '127.0.0.1');
});
