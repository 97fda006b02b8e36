// Poll does not wait for a distant timer while a socket is closing.
// rule: net-destroy
// features: timeout net
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1');
setTimeout(() => {
  const watchdog = setTimeout(() => console.log('watchdog'), 200);
  const client = net.connect(server.address().port, '127.0.0.1').destroy();
  client.on('close', () => {
    console.log('close');
    clearTimeout(watchdog);
    server.close();
  });
}, 1);
