// On a late loop a 5.7 ms timer runs with an elder of 5 ms, ahead of an earlier deadline.
// rule: timer-list-runs-whole
// features: timeout date
setTimeout(() => console.log('5 ms'), 5);
setTimeout(() => console.log('7 ms'), 7);
for (const end = Date.now() + 7; Date.now() < end; );
setTimeout(() => console.log('5.7 ms, set late'), 5.7);
for (const end = Date.now() + 10; Date.now() < end; );
