// An immediate has lost its reference by the time it runs, and cannot take it back.
// rule: has-ref-after-end
// features: immediate timer-ref
const immediate = setImmediate(() => {
  console.log('running:', immediate.hasRef());
  console.log('after ref:', immediate.ref().hasRef());
});
console.log('waiting:', immediate.hasRef());
