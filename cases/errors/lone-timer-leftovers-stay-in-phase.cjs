// The tick of a lone timer that throws still runs before the check phase.
// rule: throw-in-timer-resumes
// features: next-tick timeout immediate process-events
process.on('uncaughtException', () => console.log('handled'));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('leftover tick'));
  throw new Error('lone');
}, 1);
