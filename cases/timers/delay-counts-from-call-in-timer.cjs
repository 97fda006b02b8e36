// Inside a timer callback, too, each new timer reads the clock afresh.
// rule: timer-start-reads-clock
// features: timeout date
setTimeout(() => {
  setTimeout(() => console.log('8 ms, before the work'), 8);
  for (const end = Date.now() + 10; Date.now() < end; );
  setTimeout(() => console.log('3 ms, after the work'), 3);
}, 1);
