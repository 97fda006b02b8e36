// A socket whose peer has ended emits end and finish before the next immediate, and close after it.
// rule: net-half-close
// features: immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.end();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('end', () => setImmediate(() => console.log('immediate')));
  for (const event of ['end', 'finish', 'close']) client.on(event, () => console.log(event));
});
