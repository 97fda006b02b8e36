// When the last immediate throws, its nested immediate runs in the same phase, ahead of a due
// timer.
// rule: throw-in-last-immediate
// features: timeout immediate process-events date
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => {
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('nested'));
  for (const end = Date.now() + 5; Date.now() < end; );
  throw new Error('last');
});
