// The error of a refused connection follows an overdue timeout, and its ticks precede its promise
// jobs.
// rule: net-refused-in-poll
// features: promise next-tick timeout date net
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close();
  net.connect(port, '127.0.0.1').on('error', (error) => {
    console.log(error.code);
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
  });
  setTimeout(() => console.log('timeout'), 1);
  process.nextTick(() => {
    const end = Date.now() + 5;
    while (Date.now() < end);
  });
});
