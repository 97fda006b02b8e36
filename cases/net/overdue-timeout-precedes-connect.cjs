// A connection that the kernel has long completed still waits for the timer pass before poll.
// rule: net-connect-in-poll
// features: next-tick timeout date net
const net = require('node:net');

const server = net.createServer(() => server.close());
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('connect');
    client.end();
  });
  setTimeout(() => console.log('timeout'), 1);
  process.nextTick(() => {
    const end = Date.now() + 5;
    while (Date.now() < end);
  });
});
