// Timers follow the close phase, so in a close listener an overdue timeout beats an immediate.
// rule: due-timer-before-next-immediate
// features: timeout immediate date net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.destroy().on('close', () => {
    setImmediate(() => console.log('immediate'));
    setTimeout(() => console.log('timeout'), 1);
    const end = Date.now() + 5;
    while (Date.now() < end);
  });
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
