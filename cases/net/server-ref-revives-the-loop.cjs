// ref() on a server in a beforeExit listener starts the loop again.
// rule: net-unref
// features: timeout timer-ref process-events net
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1').unref();
process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => {
  server.ref();
  setTimeout(() => server.close(() => console.log('close')), 5).unref();
});
