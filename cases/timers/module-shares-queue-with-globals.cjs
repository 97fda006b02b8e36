// Timers from the timers module and from the globals share one order and clear each other.
// rule: timers-module
// features: timeout timers-module
const timers = require('node:timers');

setTimeout(() => console.log('global'), 1);
timers.setTimeout(() => console.log('module'), 1);
clearTimeout(timers.setTimeout(() => console.log('cleared by global'), 1));
timers.clearTimeout(setTimeout(() => console.log('cleared by module'), 1));
setTimeout(() => console.log('global again'), 1);
