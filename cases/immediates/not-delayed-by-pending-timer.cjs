// A chain of immediates finishes without waiting for a distant timer.
// rule: immediate-keeps-poll-from-blocking
// features: timeout immediate
const distant = setTimeout(() => console.log('distant timer'), 200);
setImmediate(() => {
  console.log('first');
  setImmediate(() => {
    console.log('second');
    clearTimeout(distant);
  });
});
