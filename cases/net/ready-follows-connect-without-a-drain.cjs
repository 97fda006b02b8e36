// A socket emits ready straight after connect, before the ticks of its connect listener.
// rule: net-connect-in-poll
// features: next-tick net
const net = require('node:net');

const server = net.createServer(() => server.close());
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('ready', () => console.log('ready'));
  client.on('connect', () => {
    console.log('connect');
    process.nextTick(() => console.log('tick'));
    client.end();
  });
});
