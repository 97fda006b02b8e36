// A small write calls back from a tick queued during the call, ahead of promise jobs.
// rule: net-write-callback-is-tick
// features: promise next-tick net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('earlier tick'));
  peer.write('hello', () => console.log('written'));
  process.nextTick(() => console.log('later tick'));
  console.log('returned');
  peer.end();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
