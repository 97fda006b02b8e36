// Three immediates run in one iteration: a timeout that is overdue after the first cannot get
// between them.
// rule: immediate-fifo
// features: timeout immediate date
setImmediate(() => {
  console.log('immediate 1');
  setTimeout(() => console.log('timeout'), 1);
  const end = Date.now() + 5;
  while (Date.now() < end);
});
setImmediate(() => console.log('immediate 2'));
setImmediate(() => console.log('immediate 3'));
