// A listener added with once saves the process from the first exception only.
// rule: uncaught-exception-is-fatal
// features: timeout process-events
process.once('uncaughtException', (error) => console.log('handled', error.message));
for (const name of ['first', 'second', 'third']) {
  setTimeout(() => {
    console.log('throwing', name);
    throw new Error(name);
  }, 1);
}
