// An exception from an EventTarget listener spares the other listeners and the caller, and surfaces
// in a tick.
// rule: event-target-error-is-tick
// features: next-tick process-events event-target
process.on('uncaughtException', (error) => console.log('handler', error.message));
const target = new EventTarget();
target.addEventListener('ring', () => {
  throw new Error('cracked');
});
target.addEventListener('ring', () => console.log('second listener'));
process.nextTick(() => console.log('earlier tick'));
target.dispatchEvent(new Event('ring'));
console.log('returned');
