// A signal from AbortSignal.any fires after its source, but from Node 22 on is marked before it
// does.
// rule: abort-any-follows-source
// features: abort
if (AbortSignal.any) {
  const controller = new AbortController();
  const combined = AbortSignal.any([controller.signal]);
  combined.addEventListener('abort', () => console.log('combined listener'));
  controller.signal.onabort = () => console.log('source listener', combined.aborted);
  controller.abort();
  console.log('returned');
} else {
  console.log('no AbortSignal.any');
}
