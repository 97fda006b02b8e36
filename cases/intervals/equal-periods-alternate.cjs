// Two intervals of one period keep their order in every round.
// rule: timer-same-delay-fifo
// features: interval
for (const name of ['tick', 'tock']) {
  let round = 0;
  const interval = setInterval(() => {
    console.log(name, ++round);
    if (round === 3) clearInterval(interval);
  }, 2);
}
