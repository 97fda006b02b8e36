// Nothing runs after process.exit(), not even a catch or finally block.
// rule: process-exit-is-immediate
// features: process-exit
try {
  console.log('exiting');
  process.exit(3);
} catch {
  console.log('catch');
} finally {
  console.log('finally');
}
