// A tick that swaps the next due timer for a new one of that delay loses neither the new one nor a
// third.
// rule: timer-clear
// features: next-tick timeout date
setTimeout(() => {
  process.nextTick(() => {
    clearTimeout(original);
    setTimeout(() => console.log('replacement'), 2);
  });
}, 1);
const original = setTimeout(() => console.log('original'), 2);
setTimeout(() => console.log('third'), 3);
for (const end = Date.now() + 7; Date.now() < end; );
