// abort() does not throw a listener's exception, which ends the process from a tick.
// rule: event-target-error-is-tick
// features: next-tick abort
const controller = new AbortController();
controller.signal.onabort = () => {
  throw new Error('listener');
};
controller.abort();
process.nextTick(() => console.log('later tick'));
console.log('returned');
