// From Node 24 on, the first NaN delay brings a warning, and a missing or zero delay does not.
// rule: timer-invalid-delay-warning
// features: next-tick timeout process-events
process.on('warning', (warning) => console.log(warning.name));
setTimeout(() => {});
setTimeout(() => {}, 0);
process.nextTick(() => console.log('no warning so far'));
setTimeout(() => {}, NaN);
setTimeout(() => console.log('last timer'), 'soon');
