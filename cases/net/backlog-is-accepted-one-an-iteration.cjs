// Three waiting connections are accepted in three iterations from Node 20 on, and in one on Node
// 18.
// rule: net-accepts-per-iteration
// features: immediate net
const net = require('node:net');

let accepted = 0;
const server = net.createServer((peer) => {
  console.log('connection', ++accepted);
  peer.destroy();
  if (accepted === 3) server.close();
});
function count(iteration) {
  console.log('iteration', iteration);
  if (iteration < 3) setImmediate(count, iteration + 1);
}
server.listen(0, '127.0.0.1', () => {
  for (let client = 0; client < 3; client++) net.connect(server.address().port, '127.0.0.1');
  setImmediate(count, 1);
});
