// On Node 26, a socket that a dead pipe destination paused is resumed once it is unpiped.
// rule: net-unpipe-resumes
// features: immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  const destination = new net.Socket();
  destination.on('error', (error) => console.log(error.code));
  destination.on('unpipe', () => {
    console.log('unpipe');
    peer.on('resume', () => console.log('resume'));
    setImmediate(() => {
      console.log('immediate');
      peer.destroy();
    });
  });
  peer.pipe(destination);
  peer.on('data', () => console.log('data'));
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').resume().write('data');
});
