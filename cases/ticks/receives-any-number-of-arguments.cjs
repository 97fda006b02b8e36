// A tick gets exactly the arguments that it was given, be they none, few or many.
// rule: tick-arguments
// features: next-tick
const report = (...args) => console.log(`${args.length}:${args.join('')}`);
process.nextTick(report);
process.nextTick(report, undefined);
process.nextTick(report, 'a', 'b');
process.nextTick(report, 'a', 'b', 'c', 'd');
process.nextTick(report, 'a', 'b', 'c', 'd', 'e', 'f', 'g');
