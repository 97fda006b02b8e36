// Each overflowing delay brings its own warning, before any of the timers runs.
// rule: timer-overflow-warning
// features: timeout process-events
process.on('warning', (warning) => console.log(warning.name));
setTimeout(() => console.log('first timer'), 1e10);
setTimeout(() => console.log('second timer'), 1e10);
