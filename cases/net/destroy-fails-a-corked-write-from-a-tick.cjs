// From late Node 20 on, destroy() calls a corked write back from a tick; before, it never does.
// rule: net-destroy
// features: next-tick net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.on('close', () => console.log('close'));
  peer.cork();
  peer.write('held', (error) => console.log('write', error.code));
  peer.destroy();
  process.nextTick(() => console.log('later tick'));
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
