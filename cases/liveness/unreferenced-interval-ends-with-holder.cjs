// An unreferenced interval repeats only while a chain of timeouts holds the process.
// rule: timer-unref
// features: timeout interval immediate timer-ref
setImmediate(() => {
  let runs = 0;
  const interval = setInterval(() => {
    console.log('interval', ++runs);
    if (runs === 4) clearInterval(interval);
  }, 3).unref();
  setTimeout(() => setTimeout(() => console.log('holder ends'), 3), 3);
});
