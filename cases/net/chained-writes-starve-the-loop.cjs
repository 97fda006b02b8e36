// Small writes chained through their callbacks all finish before a promise job or an immediate.
// rule: net-write-callback-is-tick
// features: promise immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  function send(left) {
    if (left > 0) return peer.write('x', () => send(left - 1));
    console.log('all written');
    peer.end();
  }
  send(4);
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
