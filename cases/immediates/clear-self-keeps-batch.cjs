// An immediate that clears itself while running does not disturb the rest of its batch.
// rule: immediate-clear
// features: immediate
const running = setImmediate(() => {
  clearImmediate(running);
  console.log('cleared itself');
});
setImmediate(() => console.log('sibling'));
