// process.exit() in an immediate ends the process with its batch unfinished and an interval
// pending.
// rule: process-exit-is-immediate
// features: interval immediate process-exit
setImmediate(() => {
  setInterval(() => console.log('interval'), 1);
  console.log('exiting');
  process.exit();
});
setImmediate(() => console.log('sibling'));
