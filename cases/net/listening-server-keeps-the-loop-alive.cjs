// A listening server keeps the process alive until an unreferenced timeout closes it.
// rule: net-unref
// features: timeout timer-ref process-events net
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1');
setTimeout(() => server.close(() => console.log('close')), 10).unref();
process.on('beforeExit', () => console.log('beforeExit'));
