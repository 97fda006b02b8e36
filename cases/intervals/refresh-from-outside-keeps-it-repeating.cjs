// A refreshed interval falls behind its twin, and goes on repeating.
// rule: timer-refresh-restarts
// features: interval timer-refresh
let calls = 0;
function beat(name) {
  console.log(name);
  if (++calls === 4) [older, younger].forEach((interval) => clearInterval(interval));
}
const older = setInterval(beat, 3, 'older');
const younger = setInterval(beat, 3, 'younger');
older.refresh();
