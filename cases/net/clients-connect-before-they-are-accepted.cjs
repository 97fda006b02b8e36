// From Node 20 on, a second client sees connect before the server has accepted it.
// rule: net-accepts-per-iteration
// features: net
const net = require('node:net');

let accepted = 0;
const server = net.createServer(() => {
  console.log('connection');
  if (++accepted === 2) server.close();
});
server.listen(0, '127.0.0.1', () => {
  for (const name of ['first', 'second']) {
    const client = net.connect(server.address().port, '127.0.0.1', () => {
      console.log(name, 'connect');
      client.end();
    });
  }
});
