// A socket destroyed by its data listener emits close but never the end that was on its way.
// rule: net-destroy
// features: net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.end('hello');
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  for (const event of ['data', 'end', 'close']) client.on(event, () => console.log(event));
  client.on('data', () => client.destroy());
});
