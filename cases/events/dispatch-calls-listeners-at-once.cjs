// dispatchEvent runs all listeners before it returns, with no microtask between them.
// rule: event-target-dispatch
// features: microtask event-target
const target = new EventTarget();
target.addEventListener('ring', () => {
  console.log('first');
  queueMicrotask(() => console.log('microtask'));
});
target.addEventListener('ring', { handleEvent: () => console.log('second') });
target.dispatchEvent(new Event('ring'));
console.log('returned');
