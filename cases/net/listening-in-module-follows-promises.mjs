// Asked for in a microtask, listening waits for the other microtasks but not for the loop.
// rule: net-listening-is-tick
// features: promise immediate esm top-level-await net
import net from 'node:net';

await null;
setImmediate(() => console.log('immediate'));
const server = net.createServer().listen(0, '127.0.0.1', () => {
  console.log('listening');
  server.close();
});
await null;
await null;
console.log('module end');
