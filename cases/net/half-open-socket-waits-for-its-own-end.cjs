// With allowHalfOpen, a socket stays writable after end and finishes only when told to.
// rule: net-half-close
// features: immediate net
const net = require('node:net');

const server = net.createServer({ allowHalfOpen: true }, (peer) => {
  server.close();
  for (const event of ['end', 'finish', 'close']) peer.on(event, () => console.log(event));
  peer.on('end', () => {
    setImmediate(() => {
      console.log('immediate');
      peer.end();
    });
  });
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').end());
