// once() on an EventTarget resumes in a microtask after the dispatch, and ignores error events.
// rule: events-once-promise
// features: promise immediate events event-target
const { once } = require('node:events');

const target = new EventTarget();
once(target, 'ring').then(([event]) => console.log('once', event.type));
target.dispatchEvent(new Event('error'));
setImmediate(() => {
  target.dispatchEvent(new Event('ring'));
  console.log('dispatched');
});
setImmediate(() => console.log('next immediate'));
