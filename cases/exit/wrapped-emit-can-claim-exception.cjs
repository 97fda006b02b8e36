// A replacement for process.emit that returns true for uncaughtException keeps the process alive.
// rule: process-events-use-emit
// features: timeout process-events
const emit = process.emit.bind(process);
process.emit = (event, ...args) => {
  if (event !== 'uncaughtException') return emit(event, ...args);
  console.log('claimed', args[0].message);
  return true;
};
setTimeout(() => console.log('alive'), 1);
throw new Error('failure');
