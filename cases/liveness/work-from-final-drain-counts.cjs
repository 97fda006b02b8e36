// A timer set by the last promise job of the last timer keeps the process alive.
// rule: loop-alive-while-referenced
// features: promise timeout
setTimeout(async () => {
  await null;
  await null;
  setTimeout(() => console.log('set by the final drain'), 5);
}, 1);
