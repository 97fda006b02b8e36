// Clearing and setting a timer on each of several promise jobs leaves one call.
// rule: timer-clear
// features: promise timeout
let pending;
function debounce(value) {
  clearTimeout(pending);
  pending = setTimeout(() => console.log('saved', value), 2);
}
(async () => {
  for (const value of ['h', 'he', 'hey']) debounce(await value);
})();
