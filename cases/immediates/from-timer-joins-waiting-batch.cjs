// An immediate queued by a timer joins the batch that is already waiting, ahead of that batch's
// children.
// rule: immediate-fifo
// features: timeout immediate date
setImmediate(() => {
  console.log('from script');
  setImmediate(() => console.log('nested'));
});
setTimeout(() => setImmediate(() => console.log('from timer')), 1);
for (const end = Date.now() + 5; Date.now() < end; );
