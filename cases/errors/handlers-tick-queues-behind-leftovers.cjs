// A listener's tick and microtask queue behind those that the throwing script left.
// rule: throw-in-main-leftovers
// features: microtask next-tick process-events
function queueBoth(owner) {
  queueMicrotask(() => console.log('microtask of', owner));
  process.nextTick(() => console.log('tick of', owner));
}
process.on('uncaughtException', () => queueBoth('listener'));
queueBoth('script');
throw new Error('handled');
