// A refreshed timer goes behind the others of its delay, and runs once.
// rule: timer-refresh-restarts
// features: timeout timer-refresh
const first = setTimeout(() => console.log('refreshed'), 3);
setTimeout(() => console.log('untouched'), 3);
console.log('returns itself:', first.refresh() === first);
