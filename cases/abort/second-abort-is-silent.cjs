// Only the first abort() counts, even when a listener calls it again.
// rule: abort-is-synchronous
// features: abort
const controller = new AbortController();
controller.signal.onabort = () => {
  console.log('listener');
  controller.abort('nested');
};
controller.abort('first');
controller.abort('second');
console.log('reason', controller.signal.reason);
