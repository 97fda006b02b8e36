// The rest of a batch runs before a due timer, and a nested immediate after it, when an earlier
// immediate throws.
// rule: throw-in-immediate-resumes
// features: timeout immediate process-events date
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => {
  setImmediate(() => console.log('nested'));
  setTimeout(() => console.log('timeout'), 1);
  for (const end = Date.now() + 5; Date.now() < end; );
  throw new Error('first');
});
setImmediate(() => console.log('sibling'));
