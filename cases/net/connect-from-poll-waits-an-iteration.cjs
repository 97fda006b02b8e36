// A socket first watched during poll is seen in the next iteration, after this one's immediates.
// rule: net-connect-in-poll
// features: immediate fs net
const fs = require('node:fs');
const net = require('node:net');

const server = net.createServer(() => server.close()).listen(0, '127.0.0.1');
fs.access(__filename, () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('connect');
    client.end();
  });
  setImmediate(() => {
    console.log('iteration 1');
    setImmediate(() => console.log('iteration 2'));
  });
});
