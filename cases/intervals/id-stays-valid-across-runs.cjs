// The number taken from an interval before its first run still clears it after later ones.
// rule: timer-primitive-id
// features: interval
let runs = 0;
const id = Number(
  setInterval(() => {
    console.log('run', ++runs);
    if (runs === 3) clearInterval(id);
  }, 1),
);
