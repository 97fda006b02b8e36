// From Node 22 on, end() on a socket that was never connected leads to finish without the loop.
// rule: net-shutdown-is-pending
// features: promise net
const net = require('node:net');

const socket = new net.Socket();
socket.on('finish', () => console.log('finish'));
Promise.resolve().then(() => console.log('promise'));
socket.end();
console.log('returned');
