// From late Node 20 on, connectionAttempt comes from the tick that makes the system call.
// rule: net-connect-in-poll
// features: next-tick net
const net = require('node:net');

const server = net.createServer(() => server.close());
server.listen(0, '127.0.0.1', () => {
  process.nextTick(() => console.log('earlier tick'));
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('connectionAttempt', () => console.log('attempt'));
  client.on('connect', () => {
    console.log('connect');
    client.end();
  });
  process.nextTick(() => console.log('later tick'));
});
