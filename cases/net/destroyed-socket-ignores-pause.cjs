// On Node 26 and some releases of 24, a destroyed socket emits neither resume nor pause.
// rule: net-destroy
// features: net
const net = require('node:net');

const socket = new net.Socket();
for (const name of ['pause', 'resume', 'close']) socket.on(name, () => console.log(name));
socket.destroy();
socket.pause();
socket.resume();
console.log('returned');
