// Unlike an emitter, an EventTarget skips a listener that was removed during the dispatch.
// rule: event-target-dispatch
// features: event-target
const target = new EventTarget();
const removed = () => console.log('removed listener');
target.addEventListener('ring', () => {
  console.log('remover');
  target.removeEventListener('ring', removed);
});
target.addEventListener('ring', removed);
target.addEventListener('ring', () => console.log('last'));
target.dispatchEvent(new Event('ring'));
