// A reply written in a data listener is read in the next poll, never in the same one.
// rule: net-data-then-end
// features: immediate net
const net = require('node:net');

function report(line) {
  console.log(line);
  setImmediate(() => console.log('immediate'));
}
const server = net.createServer((peer) => {
  server.close();
  peer.on('data', (chunk) => {
    report('server data');
    peer.end(chunk);
  });
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => client.write('ping'));
  client.on('data', () => report('client data'));
});
