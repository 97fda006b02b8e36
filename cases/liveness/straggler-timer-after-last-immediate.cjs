// An overdue unreferenced timer left by the last immediate runs from Node 20 on, and not on Node
// 18.
// rule: liveness-test-position
// features: timeout immediate timer-ref date
setImmediate(() => {
  setTimeout(() => console.log('straggler'), 1).unref();
  for (const end = Date.now() + 5; Date.now() < end; );
  console.log('last immediate');
});
