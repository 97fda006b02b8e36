// A timer that has run still reports its flag, and toggling it neither holds nor releases the
// process.
// rule: has-ref-after-end
// features: timeout timer-ref
const spent = setTimeout(() => {}, 1);
setTimeout(() => {
  console.log('flag after running:', spent.hasRef());
  setTimeout(() => {
    console.log('still held');
    spent.ref();
  }, 5);
  spent.unref();
}, 2);
