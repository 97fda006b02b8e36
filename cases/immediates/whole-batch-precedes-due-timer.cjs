// A timer that falls due during the first immediate waits for the rest of the batch.
// rule: immediate-fifo
// features: timeout immediate date
setImmediate(() => {
  setTimeout(() => console.log('timeout'), 1);
  for (const end = Date.now() + 5; Date.now() < end; );
});
setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
