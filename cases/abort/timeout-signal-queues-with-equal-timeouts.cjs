// A timeout signal takes its turn among timeouts of the same delay, and is followed by a drain.
// rule: abort-timeout-is-unreferenced
// features: microtask timeout abort
setTimeout(() => console.log('earlier timeout'), 5);
const signal = AbortSignal.timeout(5);
setTimeout(() => console.log('later timeout, aborted:', signal.aborted), 5);
signal.onabort = () => {
  console.log(signal.reason.name);
  queueMicrotask(() => console.log('microtask'));
};
