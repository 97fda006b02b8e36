// A socket destroyed in the check phase closes after the remaining immediates and before nested
// ones.
// rule: net-destroy
// features: immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  setImmediate(() => {
    setImmediate(() => console.log('next iteration'));
    peer.destroy().on('close', () => console.log('close'));
  });
  setImmediate(() => console.log('sibling'));
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
