// Timers of one delay keep their order when timers of a second delay are set between them.
// rule: timer-same-delay-fifo
// features: timeout
const seen = { 2: [], 3: [] };
let left = 6;
for (const [name, delay] of Object.entries({ a: 3, b: 2, c: 3, d: 2, e: 2, f: 3 })) {
  setTimeout(() => {
    seen[delay].push(name);
    if (--left === 0) console.log(seen[2].join(''), seen[3].join(''));
  }, delay);
}
