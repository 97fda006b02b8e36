// A short sleep started after a long one wins Promise.race, unless the start was held up; the loser
// still runs.
// rule: timers-promises-share-queues
// features: promise timeout timers-promises process-events
const { setTimeout: sleep } = require('node:timers/promises');

const sleeps = [sleep(150, 'long'), sleep(10, 'short')];
Promise.race(sleeps).then((winner) => console.log('winner', winner));
Promise.all(sleeps).then(() => console.log('both ended'));
process.on('beforeExit', () => console.log('beforeExit'));
