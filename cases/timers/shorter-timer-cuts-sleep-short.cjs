// A short timer set while a long one is pending wakes the loop first, and can cancel it.
// rule: timer-deadline-order
// features: timeout immediate
const watchdog = setTimeout(() => console.log('watchdog'), 250);
setImmediate(() => {
  setTimeout(() => {
    clearTimeout(watchdog);
    console.log('short timer');
  }, 5);
});
