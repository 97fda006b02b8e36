// An immediate's callback is called with the object that setImmediate returned.
// rule: timer-this
// features: immediate
const handle = setImmediate(function () {
  console.log('own handle:', this === handle);
});
