// After process.exit(), a promise job queued by an exit listener never runs.
// rule: exit-listener-microtasks
// features: promise immediate process-events process-exit
process.on('exit', () => {
  Promise.resolve().then(() => console.log('promise'));
  console.log('exit');
});
setImmediate(() => process.exit());
