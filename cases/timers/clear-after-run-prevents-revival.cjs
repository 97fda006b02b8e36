// Clearing a timer that has already run keeps a later refresh from reviving it.
// rule: timer-refresh-after-clear
// features: timeout timer-refresh
const timer = setTimeout(() => console.log('run'), 1);
setTimeout(() => {
  clearTimeout(timer);
  timer.refresh();
  setTimeout(() => console.log('end'), 3);
}, 2);
