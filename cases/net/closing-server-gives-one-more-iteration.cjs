// A handle that is closing keeps the loop alive, so an unreferenced immediate gets to run.
// rule: net-unref
// features: immediate timer-ref process-events net
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  server.close(() => console.log('close'));
  setImmediate(() => console.log('immediate')).unref();
});
process.on('exit', () => console.log('exit'));
