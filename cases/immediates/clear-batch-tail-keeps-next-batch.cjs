// Cancelling the last of the running batch does not lose immediates queued for the next.
// rule: immediate-clear
// features: immediate
setImmediate(() => {
  setImmediate(() => console.log('queued before the clear'));
  clearImmediate(last);
  setImmediate(() => console.log('queued after the clear'));
});
const last = setImmediate(() => console.log('last of the batch'));
