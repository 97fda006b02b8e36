// An async listener holds up neither the next listener nor the caller of emit.
// rule: emit-is-synchronous
// features: promise events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
bell.on('ring', async () => {
  console.log('first starts');
  await null;
  console.log('first ends');
});
bell.on('ring', () => console.log('second'));
console.log('had listeners', bell.emit('ring'));
