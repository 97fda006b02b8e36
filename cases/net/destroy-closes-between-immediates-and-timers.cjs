// A socket destroyed in poll emits close after ticks and immediates, and before the next timers.
// rule: net-destroy
// features: next-tick timeout immediate net
const net = require('node:net');

const server = net.createServer((peer) => peer.on('error', () => {}).resume());
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('close', () => console.log('close'));
  client.on('connect', () => {
    client.destroy();
    setTimeout(() => {
      console.log('timeout');
      server.close();
    }, 0);
    setImmediate(() => console.log('immediate'));
    process.nextTick(() => console.log('tick'));
  });
});
