// The kernel's delayed acknowledgement of a FIN can reserve a half-closed socket's place in the
// next poll, so two clients that are answered in order may see end in either order.
// rule: poll-batch-order
// features: performance net
const net = require('node:net');

let accepted = 0;
const clients = [];
const server = net.createServer((peer) => {
  peer.resume().on('end', () => {
    const start = performance.now();
    while (performance.now() - start < 1);
  });
  if (++accepted < 2) return;
  server.close();
  for (const client of clients) client.end();
});
server.listen(0, '127.0.0.1', () => {
  for (const name of ['first', 'second']) {
    const client = net.connect(server.address().port, '127.0.0.1');
    clients.push(client.resume().on('end', () => console.log(name, 'end')));
  }
});
