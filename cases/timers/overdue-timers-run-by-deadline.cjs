// Overdue timers of several delays run by deadline, which here is neither by age nor by delay.
// rule: timer-deadline-order
// features: timeout date
setTimeout(() => console.log('4 ms, set early'), 4);
setTimeout(() => console.log('6 ms, set early'), 6);
for (const end = Date.now() + 10; Date.now() < end; );
setTimeout(() => console.log('3 ms, set late'), 3);
setTimeout(() => console.log('2 ms, set late'), 2);
for (const end = Date.now() + 8; Date.now() < end; );
