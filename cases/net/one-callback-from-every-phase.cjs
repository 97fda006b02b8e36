// Work left by one timer runs in the order pending, poll, check, close, timers.
// rule: phase-order
// features: timeout immediate net message-channel worker-threads
const net = require('node:net');
const { MessageChannel } = require('node:worker_threads');

function fromTimer(peer) {
  setTimeout(() => console.log('timers'), 1);
  const doomed = new MessageChannel().port1;
  doomed.on('close', () => console.log('close')).close();
  setImmediate(() => console.log('check'));
  peer.end(() => console.log('pending'));
}
const server = net.createServer((peer) => {
  server.close();
  setTimeout(fromTimer, 1, peer);
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('end', () => console.log('poll'));
});
