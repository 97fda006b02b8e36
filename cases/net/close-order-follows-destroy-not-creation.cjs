// The close phase reverses the order of the destroy() calls, even when they came from different
// phases.
// rule: close-phase-lifo
// features: immediate net
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  const open = () => net.connect(server.address().port, '127.0.0.1');
  const [older, newer] = [open(), open()];
  older.on('close', () => console.log('destroyed by the immediate'));
  newer.on('close', () => console.log('destroyed before the loop'));
  newer.destroy();
  setImmediate(() => {
    older.destroy();
    server.close();
  });
});
