// An immediate queued by an immediate waits for the next iteration, behind a timer that is due.
// rule: immediate-nested-waits
// features: timeout immediate date
setImmediate(() => {
  setImmediate(() => console.log('nested immediate'));
  setTimeout(() => console.log('timeout'), 1);
  for (const end = Date.now() + 5; Date.now() < end; );
});
