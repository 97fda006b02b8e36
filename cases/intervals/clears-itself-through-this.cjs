// An interval can stop itself through this.
// rule: timer-this
// features: interval
let runs = 0;
setInterval(function () {
  console.log('run', ++runs);
  if (runs === 2) clearInterval(this);
}, 1);
