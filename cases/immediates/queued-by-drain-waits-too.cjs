// An immediate queued by the drain between two immediates does not join their batch.
// rule: immediate-nested-waits
// features: promise timeout immediate date
setImmediate(() => Promise.resolve().then(() => setImmediate(() => console.log('from drain'))));
setImmediate(() => {
  console.log('sibling');
  setTimeout(() => console.log('timeout'), 1);
  for (const end = Date.now() + 5; Date.now() < end; );
});
