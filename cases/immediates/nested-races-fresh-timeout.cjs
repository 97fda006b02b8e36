// A zero-delay timeout set by an immediate races a nested immediate, but follows a sibling.
// rule: due-timer-before-next-immediate
// features: timeout immediate
setImmediate(() => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('nested'));
});
setImmediate(() => console.log('sibling'));
