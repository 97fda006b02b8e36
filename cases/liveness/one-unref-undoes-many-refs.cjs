// ref() is not counted, so one unref() releases the process.
// rule: ref-is-a-flag
// features: timeout timer-ref
const timer = setTimeout(() => console.log('timeout'), 5);
console.log('at first:', timer.hasRef());
console.log('after unref:', timer.ref().ref().unref().hasRef());
