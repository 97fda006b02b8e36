// The same two calls give tick first in a script and promise first inside a promise job.
// rule: tick-from-microtask-waits
// features: promise next-tick
function race(place) {
  process.nextTick(() => console.log(place, 'tick'));
  Promise.resolve().then(() => console.log(place, 'promise'));
}
race('script');
Promise.resolve().then(() => race('nested'));
