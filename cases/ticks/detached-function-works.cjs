// nextTick works when called apart from process, and returns nothing to cancel it by.
// rule: tick-before-loop
// features: next-tick timeout
const { nextTick } = process;
setTimeout(() => console.log('timeout'), 0);
const result = nextTick(() => console.log('tick'));
console.log('returned', typeof result);
