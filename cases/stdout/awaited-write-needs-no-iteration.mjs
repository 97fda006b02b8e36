// A module that awaits a write's callback resumes before its own earlier immediate.
// rule: stdout-callback-is-tick
// features: promise immediate stdout-write esm top-level-await
setImmediate(() => console.log('immediate'));
await new Promise((resolve) => process.stdout.write('text\n', resolve));
console.log('resumed');
