// A tick does not run when the function that queued it returns, only when the script ends.
// rule: sync-code-runs-to-completion
// features: next-tick
function start() {
  process.nextTick(() => console.log('tick'));
}
start();
console.log('start returned');
