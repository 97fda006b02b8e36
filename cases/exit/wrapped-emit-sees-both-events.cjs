// A replacement for process.emit sees beforeExit and exit although neither has a listener.
// rule: process-events-use-emit
// features: process-events
const { emit } = process;
process.emit = function (event, ...args) {
  if (event === 'beforeExit' || event === 'exit') console.log('saw', event);
  return emit.call(process, event, ...args);
};
console.log('installed');
