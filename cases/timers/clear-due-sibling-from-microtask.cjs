// The drain just before a due timer's turn is still in time to cancel it.
// rule: timer-clear
// features: promise timeout date
setTimeout(() => Promise.resolve().then(() => clearTimeout(second)), 1);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
