// unref() is not counted, so one ref() makes the timer hold the process again.
// rule: ref-is-a-flag
// features: timeout timer-ref
const timer = setTimeout(() => console.log('timeout'), 5);
timer.unref().unref().unref();
console.log('after unref:', timer.hasRef());
console.log('after ref:', timer.ref().hasRef());
