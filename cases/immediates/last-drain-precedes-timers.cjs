// The last immediate of a batch has its tick run before a timer that is due.
// rule: drain-between-immediates
// features: next-tick timeout immediate date
setImmediate(() => {
  setTimeout(() => console.log('timeout'), 1);
  process.nextTick(() => console.log('tick'));
  for (const end = Date.now() + 5; Date.now() < end; );
});
