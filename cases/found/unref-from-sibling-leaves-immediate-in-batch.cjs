// An immediate that an earlier one of its batch unreferences still runs.
// rule: immediate-unref
// features: immediate timer-ref

setImmediate(() => {
  console.log('first');
  second.unref();
});
const second = setImmediate(() => console.log('second'));
