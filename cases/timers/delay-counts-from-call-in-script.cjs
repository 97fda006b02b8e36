// A short timer set after slow work in the script loses to a longer one set before it.
// rule: timer-start-reads-clock
// features: timeout date
setTimeout(() => console.log('10 ms, before the work'), 10);
for (const end = Date.now() + 12; Date.now() < end; );
setTimeout(() => console.log('2 ms, after the work'), 2);
