// The next period counts from the start of a slow callback, so it beats a longer timeout set there.
// rule: interval-restarts-from-callback-start
// features: timeout interval date
let first = true;
const interval = setInterval(() => {
  console.log(first ? 'first run' : 'second run');
  if (!first) return clearInterval(interval);
  first = false;
  setTimeout(() => console.log('timeout'), 7);
  for (const end = Date.now() + 12; Date.now() < end; );
}, 6);
