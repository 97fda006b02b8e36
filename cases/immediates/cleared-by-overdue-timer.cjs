// A timer in the opening timer phase cancels an immediate from the script.
// rule: immediate-clear
// features: timeout immediate date
const immediate = setImmediate(() => console.log('immediate'));
setTimeout(() => {
  clearImmediate(immediate);
  console.log('cancelled');
}, 1);
for (const end = Date.now() + 5; Date.now() < end; );
