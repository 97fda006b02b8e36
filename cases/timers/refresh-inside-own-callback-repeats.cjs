// A timeout that refreshes itself runs again, ahead of a timer of that delay set after the refresh.
// rule: timer-refresh-revives
// features: timeout timer-refresh
let runs = 0;
const timer = setTimeout(() => {
  console.log('run', ++runs);
  if (runs > 1) return;
  timer.refresh();
  setTimeout(() => console.log('set after refresh'), 2);
}, 2);
