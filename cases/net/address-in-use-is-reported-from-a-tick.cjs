// EADDRINUSE arrives on the second tick, without the loop.
// rule: net-listening-is-tick
// features: promise next-tick net
const net = require('node:net');

const owner = net.createServer().listen(0, '127.0.0.1', () => {
  Promise.resolve().then(() => console.log('promise'));
  const rival = net.createServer().listen(owner.address().port, '127.0.0.1');
  rival.on('listening', () => console.log('listening'));
  rival.on('error', (error) => {
    console.log(error.code);
    owner.close();
  });
  process.nextTick(() => console.log('tick'));
});
