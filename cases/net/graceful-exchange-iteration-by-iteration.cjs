// A write, an end and a server close unfold over four iterations in one fixed order.
// rule: net-data-then-end
// features: immediate net
const net = require('node:net');

function report(name, emitter, events) {
  for (const event of events) emitter.on(event, () => console.log(name, event));
}
function count(iteration) {
  console.log('iteration', iteration);
  if (iteration < 4) setImmediate(count, iteration + 1);
}
const server = net.createServer((peer) => {
  report('peer', peer, ['data', 'end', 'finish', 'close']);
  server.close();
});
report('server', server, ['connection', 'close']);
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  report('client', client, ['connect', 'finish', 'end', 'close']);
  client.on('connect', () => {
    client.write('hello', () => console.log('client wrote'));
    client.end();
  });
  setImmediate(count, 1);
});
