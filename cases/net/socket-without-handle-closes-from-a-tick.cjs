// A socket that never had a handle emits close from a tick.
// rule: net-destroy
// features: promise immediate net
const net = require('node:net');

setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
new net.Socket().on('close', () => console.log('close')).destroy();
console.log('returned');
