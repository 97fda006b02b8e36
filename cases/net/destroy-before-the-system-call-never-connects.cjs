// A socket destroyed in the tick that created it never reaches the server, but closes in the close
// phase.
// rule: net-destroy
// features: immediate net
const net = require('node:net');

const server = net.createServer(() => console.log('connection'));
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
  client.on('close', () => {
    console.log('close');
    server.close();
  });
  client.destroy();
  setImmediate(() => console.log('immediate'));
});
