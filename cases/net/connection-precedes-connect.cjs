// The server sees a loopback connection before the client does, and each event has its own drain.
// rule: net-connect-in-poll
// features: microtask net
const net = require('node:net');

function report(event) {
  console.log(event);
  queueMicrotask(() => console.log('microtask of', event));
}
const server = net.createServer(() => {
  report('connection');
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    report('connect');
    client.end();
  });
});
