// On a late loop a timer runs with its elder of the same delay, ahead of a timer with an earlier
// deadline.
// rule: timer-list-runs-whole
// features: timeout date
setTimeout(() => console.log('due at 10'), 10);
setTimeout(() => console.log('due at 15'), 15);
for (const end = Date.now() + 10; Date.now() < end; );
setTimeout(() => console.log('due at 20'), 10);
for (const end = Date.now() + 15; Date.now() < end; );
