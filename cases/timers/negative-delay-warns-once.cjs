// From Node 24 on, only the first negative delay of a process brings a warning.
// rule: timer-invalid-delay-warning
// features: timeout process-events
process.on('warning', (warning) => console.log(warning.name));
setTimeout(() => {
  console.log('first');
  setTimeout(() => console.log('second'), -2);
}, -1);
