// A timeout's callback is called with the object that setTimeout returned.
// rule: timer-this
// features: timeout
const handle = setTimeout(function () {
  console.log('own handle:', this === handle);
}, 1);
