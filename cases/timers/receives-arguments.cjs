// A timeout gets the arguments after the delay, and none when none were given.
// rule: timer-arguments
// features: timeout
const show = (...args) => console.log(args.length, args.join('+') || 'nothing');
setTimeout(show, 1, 'a', 'b', 'c', 'd', 'e');
setTimeout(show, 1);
setTimeout(show, undefined, 'after a missing delay');
