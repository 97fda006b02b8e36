// A delay of exactly 2147483647 brings no warning, and one more does.
// rule: timer-overflow-warning
// features: next-tick timeout process-events
process.on('warning', (warning) => console.log(warning.name));
clearTimeout(setTimeout(() => {}, 2 ** 31 - 1));
process.nextTick(() => console.log('no warning so far'));
clearTimeout(setTimeout(() => {}, 2 ** 31));
