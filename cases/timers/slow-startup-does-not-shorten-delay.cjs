// Time that the script spent before setting a timer is not taken off its delay.
// rule: timer-start-reads-clock
// features: timeout date
for (const end = Date.now() + 40; Date.now() < end; );
const start = Date.now();
setTimeout(() => console.log('waited in full:', Date.now() - start >= 49), 50);
