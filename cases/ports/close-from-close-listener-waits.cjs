// A port closed during the close phase reports after the timers and immediates that follow.
// rule: close-phase-lifo
// features: timeout immediate date message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const [first, second] = [new MessageChannel().port1, new MessageChannel().port1];
second.on('close', () => console.log('second close'));
first.on('close', () => {
  second.close();
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timeout'), 1);
  const end = Date.now() + 5;
  while (Date.now() < end);
});
first.close();
