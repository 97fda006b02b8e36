// A zero delay stays 1 ms at the seventh level of nesting, where browsers raise it to 4.
// rule: timer-deadline-order
// features: timeout immediate
function nest(depth) {
  if (depth < 7) return setTimeout(() => nest(depth + 1), 0);
  setTimeout(() => console.log('nested zero delay'), 0);
  setImmediate(() => setTimeout(() => console.log('unnested 2 ms'), 2));
}
nest(0);
