// The tick just before an immediate's turn is still in time to cancel it.
// rule: immediate-clear
// features: next-tick immediate
setImmediate(() => process.nextTick(() => clearImmediate(second)));
const second = setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
