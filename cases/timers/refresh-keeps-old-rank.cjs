// On a late loop a refreshed timer keeps its old rank, ahead of a timer with an earlier deadline.
// rule: timer-list-keeps-stale-key
// features: timeout timer-refresh date
const timer = setTimeout(() => console.log('refreshed, due at 15'), 5);
setTimeout(() => console.log('due at 8'), 8);
for (const end = Date.now() + 10; Date.now() < end; );
timer.refresh();
for (const end = Date.now() + 9; Date.now() < end; );
