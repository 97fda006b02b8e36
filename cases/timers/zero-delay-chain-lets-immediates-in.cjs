// A chain of zero-delay timeouts advances one link an iteration.
// rule: immediate-before-timeout-in-timer
// features: timeout immediate
function link(number) {
  console.log('timeout', number);
  if (number < 3) setTimeout(link, 0, number + 1);
  setImmediate(() => console.log('immediate', number));
}
setTimeout(link, 0, 1);
