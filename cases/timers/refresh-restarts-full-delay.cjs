// An overdue timer that is refreshed waits its whole delay again.
// rule: timer-refresh-restarts
// features: timeout timer-refresh date
let start;
const timer = setTimeout(() => console.log('waited in full:', Date.now() - start >= 29), 30);
for (const end = Date.now() + 35; Date.now() < end; );
start = Date.now();
timer.refresh();
