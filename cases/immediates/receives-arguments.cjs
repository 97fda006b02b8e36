// An immediate gets every argument after the callback, and a number there is no delay.
// rule: timer-arguments
// features: immediate
const show = (...args) => console.log(args.length, args.join(' ') || 'nothing');
setImmediate(show, 200);
setImmediate(show);
setImmediate(show, 'a', 'b', 'c', 'd', 'e');
