// Poll does not sleep until a distant timer when a timer has just queued an immediate that cancels
// it.
// rule: immediate-keeps-poll-from-blocking
// features: timeout immediate
setTimeout(() => {
  const distant = setTimeout(() => console.log('distant timer'), 150);
  setImmediate(() => {
    clearTimeout(distant);
    console.log('immediate');
  });
}, 1);
