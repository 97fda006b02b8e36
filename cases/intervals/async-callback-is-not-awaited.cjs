// An interval runs again although the promise from its last run is still pending.
// rule: interval-repeats
// features: promise interval
let release;
const interval = setInterval(async () => {
  if (release) {
    clearInterval(interval);
    console.log('second run');
    return release();
  }
  await new Promise((resolve) => (release = resolve));
  console.log('first run ends');
}, 2);
