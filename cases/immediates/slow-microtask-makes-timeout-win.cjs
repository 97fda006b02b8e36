// The loop reads its clock after the script's microtasks, so a slow one puts a timeout ahead of an
// immediate.
// rule: due-timer-before-next-immediate
// features: promise timeout immediate date
setTimeout(() => console.log('timeout'), 2);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => {
  for (const end = Date.now() + 6; Date.now() < end; );
});
