// nextTick throws at once for a callback that is no function, and the queue is unharmed.
// rule: callback-must-be-function
// features: next-tick
process.nextTick(() => console.log('tick before'));
try {
  process.nextTick('later');
} catch (error) {
  console.log(error.name, error.code);
}
process.nextTick(() => console.log('tick after'));
