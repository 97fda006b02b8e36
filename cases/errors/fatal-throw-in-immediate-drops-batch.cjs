// A try block around setImmediate does not catch the callback's exception, which ends the batch and
// the process.
// rule: uncaught-exception-is-fatal
// features: immediate
try {
  setImmediate(() => {
    console.log('throwing');
    throw new Error('fatal');
  });
  setImmediate(() => console.log('sibling'));
} catch {
  console.log('caught');
}
