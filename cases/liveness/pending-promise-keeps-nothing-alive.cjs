// A function that awaits a promise nobody will settle does not keep the process alive.
// rule: loop-alive-while-referenced
// features: promise
(async () => {
  console.log('waiting');
  try {
    await new Promise(() => {});
  } finally {
    console.log('finally');
  }
})();
