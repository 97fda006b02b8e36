// An interval cancels its twin in the middle of a round.
// rule: timer-clear
// features: interval
let rounds = 0;
const leader = setInterval(() => {
  console.log('leader', ++rounds);
  if (rounds === 2) clearInterval(follower);
  if (rounds === 3) clearInterval(leader);
}, 2);
const follower = setInterval(() => console.log('follower', rounds), 2);
