// Waiting 8 ms on Date.now() and then 6 ms on hrtime can take under 14 ms, but not under 13.
// rule: due-timer-before-next-immediate
// features: timeout immediate date hrtime

setTimeout(() => console.log('13 ms'), 13);
setTimeout(() => console.log('14 ms'), 14);
setImmediate(() => console.log('immediate'));
const coarseEnd = Date.now() + 8;
while (Date.now() < coarseEnd);
const fineEnd = process.hrtime.bigint() + 6_000_000n;
while (process.hrtime.bigint() < fineEnd);
