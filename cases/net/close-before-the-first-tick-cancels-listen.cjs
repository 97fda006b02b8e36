// From late Node 20 on, a server that is closed before listen() has bound it never listens.
// rule: net-listening-is-tick
// features: immediate timer-ref net
const net = require('node:net');

const server = net.createServer().unref();
server.on('close', () => console.log('close'));
server.listen(0, '127.0.0.1', () => console.log('listening'));
server.close();
setImmediate(() => console.log('immediate'));
