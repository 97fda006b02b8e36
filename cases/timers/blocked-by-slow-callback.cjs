// A timer that falls due during another callback waits until that callback has ended.
// rule: timer-delay-is-minimum
// features: timeout date
setTimeout(() => {
  const start = Date.now();
  setTimeout(() => console.log('held up:', Date.now() - start >= 20), 2);
  while (Date.now() - start < 20);
  console.log('slow callback ends');
}, 1);
