// A throwing last immediate pulls in its siblings' children, but their children wait behind a due
// timer.
// rule: throw-in-last-immediate
// features: timeout immediate process-events date
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => {
  setImmediate(() => {
    console.log('child');
    setImmediate(() => console.log('grandchild'));
  });
});
setImmediate(() => {
  setTimeout(() => console.log('timeout'), 1);
  for (const end = Date.now() + 5; Date.now() < end; );
  throw new Error('last');
});
