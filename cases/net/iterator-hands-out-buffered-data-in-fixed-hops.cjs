// The iterator of a socket hands out buffered data one microtask sooner from late Node 24 on.
// rule: net-iterator-hops
// features: promise async-iteration net
const net = require('node:net');

async function countHops() {
  for (let hop = 1; hop <= 3; hop++) {
    await null;
    console.log('hop', hop);
  }
}
const server = net.createServer((peer) => {
  server.close();
  peer.once('readable', () => {
    countHops();
    peer[Symbol.asyncIterator]().next().then(({ value }) => {
      console.log(`${value}`);
      peer.destroy();
    });
  });
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').resume().write('data');
});
