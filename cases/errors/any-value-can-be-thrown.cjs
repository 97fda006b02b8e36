// Thrown values that are no errors, undefined and null among them, reach the listener unchanged.
// rule: uncaught-exception-handler
// features: immediate process-events
process.on('uncaughtException', (value) => console.log('got', value));
for (const value of ['text', undefined, null, 0]) {
  setImmediate(() => {
    throw value;
  });
}
