// An immediate cancels the next two of its own batch, and the one after them still runs.
// rule: immediate-clear
// features: immediate
setImmediate(() => {
  console.log('canceller');
  doomed.forEach((immediate) => clearImmediate(immediate));
});
const doomed = [2, 3].map((place) => setImmediate(() => console.log('doomed', place)));
setImmediate(() => console.log('survivor'));
