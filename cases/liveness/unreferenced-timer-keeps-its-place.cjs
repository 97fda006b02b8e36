// unref() and ref() do not move a timer among those of its delay.
// rule: timer-unref
// features: timeout timer-ref
const first = setTimeout(() => console.log('first'), 3);
const second = setTimeout(() => console.log('second'), 3);
setTimeout(() => console.log('third'), 3);
second.unref();
first.unref().ref();
