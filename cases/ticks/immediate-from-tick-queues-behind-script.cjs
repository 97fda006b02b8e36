// An immediate queued by a tick stands behind the script's immediates, yet shares their check
// phase.
// rule: tick-before-loop
// features: next-tick immediate
process.nextTick(() => setImmediate(() => console.log('from tick')));
setImmediate(() => {
  console.log('from script');
  setImmediate(() => console.log('next iteration'));
});
