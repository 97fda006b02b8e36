// All data listeners run first, then their ticks, then their promise jobs.
// rule: drain-after-each-callback
// features: promise next-tick net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.end('hello');
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('data', () => {
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
  });
  client.on('data', () => console.log('second listener'));
});
