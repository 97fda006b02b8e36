// A timer that joins a running group is not due, so an overdue timer of another delay goes first.
// rule: timer-list-runs-whole
// features: timeout date
setTimeout(() => {
  console.log('first of the group');
  setTimeout(() => console.log('joined the group'), 2);
  for (const end = Date.now() + 6; Date.now() < end; );
}, 2);
setTimeout(() => console.log('other delay'), 4);
for (const end = Date.now() + 8; Date.now() < end; );
