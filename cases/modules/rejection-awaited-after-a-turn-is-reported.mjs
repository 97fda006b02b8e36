// A rejected promise that the module awaits only after an immediate is first reported as unhandled.
// rule: rejection-handled-late
// features: promise immediate process-events esm top-level-await
process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const failed = Promise.reject(new Error('early'));
await new Promise((resolve) => setImmediate(resolve));
try {
  await failed;
} catch {
  console.log('caught');
}
