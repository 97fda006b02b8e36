// An interval of 2.9 ms stays ahead of a younger one of 2 ms in every round.
// rule: timer-delay-truncated
// features: interval
let calls = 0;
function beat(period) {
  console.log(period);
  if (++calls === 6) intervals.forEach((interval) => clearInterval(interval));
}
const intervals = [2.9, 2].map((period) => setInterval(beat, period, period));
