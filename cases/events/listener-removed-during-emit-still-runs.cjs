// A listener removed by an earlier one still runs for the event under way, but not for the next.
// rule: emit-uses-listener-snapshot
// features: events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
const removed = (round) => console.log('removed listener', round);
bell.on('ring', (round) => {
  console.log('remover', round);
  bell.off('ring', removed);
});
bell.on('ring', removed);
bell.emit('ring', 1);
bell.emit('ring', 2);
