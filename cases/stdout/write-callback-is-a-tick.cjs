// The callback of a write to stdout takes its place in the tick queue, ahead of promise jobs.
// rule: stdout-callback-is-tick
// features: promise next-tick stdout-write
const say = (line) => process.stdout.write(`${line}\n`);
Promise.resolve().then(() => say('promise'));
process.nextTick(say, 'earlier tick');
process.stdout.write('text\n', () => say('written'));
process.nextTick(say, 'later tick');
