// process.exit given to nextTick ends the process in its turn, with the code passed along.
// rule: process-exit-is-immediate
// features: next-tick process-exit
process.nextTick(() => console.log('tick before'));
process.nextTick(process.exit, 4);
process.nextTick(() => console.log('tick after'));
