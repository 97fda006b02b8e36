// A timer that was not yet due when its predecessor ran is ranked anew, and loses a tie to an older
// timer.
// rule: timer-deadline-order
// features: timeout immediate
setTimeout(() => {
  console.log('predecessor');
  setImmediate(() => console.log('phase over'));
}, 8);
setTimeout(() => console.log('older'), 12);
setTimeout(() => setTimeout(() => console.log('successor'), 8), 4);
