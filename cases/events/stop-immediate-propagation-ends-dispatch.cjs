// stopImmediatePropagation skips the later listeners, but not the work already queued.
// rule: event-target-dispatch
// features: next-tick event-target
const target = new EventTarget();
target.addEventListener('ring', (event) => {
  process.nextTick(() => console.log('tick'));
  event.stopImmediatePropagation();
});
target.addEventListener('ring', () => console.log('second listener'));
target.dispatchEvent(new Event('ring'));
console.log('returned');
