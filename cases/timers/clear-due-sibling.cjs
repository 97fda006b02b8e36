// A timer can cancel another that is due in the same phase.
// rule: timer-clear
// features: timeout date
setTimeout(() => clearTimeout(second), 1);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
