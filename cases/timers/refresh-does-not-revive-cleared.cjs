// A cleared timer stays cancelled after a refresh.
// rule: timer-refresh-after-clear
// features: timeout timer-refresh
const timer = setTimeout(() => console.log('cleared timer'), 1);
clearTimeout(timer);
timer.refresh();
setTimeout(() => console.log('later timer'), 3);
