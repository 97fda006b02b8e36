// A message posted between two socket writes is delivered before the second one's data, and as a
// rule after the first's.
// rule: poll-batch-order
// features: immediate net message-channel worker-threads
const net = require('node:net');
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
const server = net.createServer((peer) => {
  server.close();
  peer.on('data', () => console.log('server data'));
  setImmediate(() => setImmediate(send, peer));
});
let client;
function send(peer) {
  client.write('first');
  port1.postMessage('second');
  peer.end('third');
}
server.listen(0, '127.0.0.1', () => {
  client = net.connect(server.address().port, '127.0.0.1');
  client.on('data', () => console.log('client data'));
});
