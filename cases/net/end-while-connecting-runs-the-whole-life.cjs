// A socket that is ended while connecting still emits connect, finish, end and close, in that
// order.
// rule: net-shutdown-is-pending
// features: promise events net
const { once } = require('node:events');
const net = require('node:net');

async function main() {
  const server = net.createServer((peer) => peer.resume());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = net.connect({ host: '127.0.0.1', port: server.address().port });
  client.end();
  for (const event of ['close', 'end', 'finish', 'connect']) {
    client.on(event, () => console.log(event));
  }
  await once(client, 'close');
  server.close();
}
main();
