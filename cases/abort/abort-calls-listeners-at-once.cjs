// abort() marks the signal and runs its listeners before it returns.
// rule: abort-is-synchronous
// features: next-tick abort
const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => console.log('listener', signal.aborted, signal.reason));
process.nextTick(() => console.log('tick'));
controller.abort('enough');
console.log('returned');
