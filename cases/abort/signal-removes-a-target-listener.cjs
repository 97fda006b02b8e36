// A listener added with a signal is gone as soon as that signal is aborted.
// rule: abort-is-synchronous
// features: abort event-target
const controller = new AbortController();
const target = new EventTarget();
target.addEventListener('ring', () => console.log('listener'), { signal: controller.signal });
target.dispatchEvent(new Event('ring'));
controller.abort();
console.log('aborted');
target.dispatchEvent(new Event('ring'));
