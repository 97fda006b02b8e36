// A timer that falls due during a slow listener is not part of the resumed timer phase.
// rule: throw-in-timer-resumes
// features: timeout immediate process-events date
process.on('uncaughtException', () => {
  for (const end = Date.now() + 6; Date.now() < end; );
  console.log('handled');
});
setTimeout(() => {
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('immediate'));
  throw new Error('slow to handle');
}, 1);
