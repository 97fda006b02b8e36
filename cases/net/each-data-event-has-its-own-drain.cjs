// When both ends of a connection have data waiting, the tick of one read runs before the other.
// rule: drain-after-each-callback
// features: next-tick net
const net = require('node:net');

const ends = [];
let reads = 0;
function onData() {
  console.log('data');
  process.nextTick(() => console.log('tick'));
  if (++reads === 2) for (const end of ends) end.destroy();
}
function join(socket) {
  if (ends.push(socket.on('data', onData)) < 2) return;
  server.close();
  for (const end of ends) end.write('x');
}
const server = net.createServer(join).listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => join(client));
});
