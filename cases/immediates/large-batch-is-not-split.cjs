// A batch of 1500 immediates runs in one check phase, ahead of an overdue timer.
// rule: immediate-fifo
// features: timeout immediate date
let ran = 0;
setImmediate(() => {
  setTimeout(() => console.log('timeout after', ran), 1);
  for (const end = Date.now() + 5; Date.now() < end; );
});
for (let queued = 0; queued < 1500; queued++) setImmediate(() => ran++);
