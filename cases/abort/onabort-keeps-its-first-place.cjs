// A replaced onabort handler runs at the place where the first one was set.
// rule: abort-is-synchronous
// features: abort
const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => console.log('before'));
signal.onabort = () => console.log('old handler');
signal.addEventListener('abort', () => console.log('after'));
signal.onabort = () => console.log('new handler');
controller.abort();
