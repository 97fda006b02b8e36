// end() called in poll emits finish from the extra pending pass: after the drain, before
// immediates.
// rule: net-shutdown-is-pending
// features: promise next-tick immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  setImmediate(() => console.log('immediate'));
  peer.end(() => console.log('finish'));
  Promise.resolve().then(() => process.nextTick(() => console.log('end of drain')));
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
