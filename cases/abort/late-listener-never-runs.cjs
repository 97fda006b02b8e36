// A listener added to a signal that is already aborted is never called, not even later.
// rule: abort-is-synchronous
// features: immediate abort
const signal = AbortSignal.abort();
signal.addEventListener('abort', () => console.log('listener'));
setImmediate(() => console.log('aborted', signal.aborted));
