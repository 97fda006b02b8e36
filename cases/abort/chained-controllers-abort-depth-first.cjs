// A controller aborted by another signal's listener notifies its own listeners first.
// rule: abort-is-synchronous
// features: abort
const [parent, child] = [new AbortController(), new AbortController()];
parent.signal.addEventListener('abort', () => child.abort());
parent.signal.addEventListener('abort', () => console.log('parent listener'));
child.signal.addEventListener('abort', () => console.log('child listener'));
parent.abort();
