// A timer that ran in an earlier iteration runs again after a refresh, with its arguments.
// rule: timer-refresh-revives
// features: timeout immediate timer-refresh
let revived = false;
function ring(word) {
  console.log(word, revived ? 'again' : 'once');
  if (!revived) setImmediate(() => timer.refresh());
  revived = true;
}
const timer = setTimeout(ring, 2, 'ring');
