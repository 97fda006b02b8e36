// An abort from one immediate acts in time for its listener to clear the next immediate.
// rule: abort-is-synchronous
// features: immediate abort
const controller = new AbortController();
setImmediate(() => controller.abort());
const doomed = setImmediate(() => console.log('doomed'));
setImmediate(() => console.log('survivor'));
controller.signal.onabort = () => {
  console.log('abort');
  clearImmediate(doomed);
};
