// setImmediate throws at once when it is given no callback.
// rule: callback-must-be-function
// features: immediate
try {
  setImmediate();
} catch (error) {
  console.log(error.name);
}
setImmediate(() => console.log('queue still works'));
