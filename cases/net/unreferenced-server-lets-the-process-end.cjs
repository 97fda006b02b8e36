// An unreferenced server emits listening and then lets the process end without a close event.
// rule: net-unref
// features: timer-ref process-events net
const net = require('node:net');

const server = net.createServer().unref();
server.on('close', () => console.log('close'));
server.listen(0, '127.0.0.1', () => console.log('listening'));
process.on('exit', () => console.log('exit'));
