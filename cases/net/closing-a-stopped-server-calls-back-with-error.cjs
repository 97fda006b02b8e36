// close() on a server that never listened gives its callback an error, from a tick.
// rule: net-server-close-is-tick
// features: promise net
const net = require('node:net');

Promise.resolve().then(() => console.log('promise'));
net.createServer().close((error) => console.log(error.code));
console.log('returned');
