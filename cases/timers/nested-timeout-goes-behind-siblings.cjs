// A timeout set by a timer runs after every waiting timer of that delay.
// rule: timer-same-delay-fifo
// features: timeout
setTimeout(() => {
  console.log('first');
  setTimeout(() => console.log('child of first'), 0);
}, 0);
setTimeout(() => {
  console.log('second');
  setTimeout(() => console.log('child of second'), 0);
}, 0);
