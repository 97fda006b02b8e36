// A loop that awaits a tick in each turn keeps an overdue timer waiting until it ends.
// rule: drain-repeats
// features: promise next-tick timeout date
setTimeout(() => console.log('timeout'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
(async () => {
  for (let turn = 0; turn < 50; turn++) await new Promise(process.nextTick);
  console.log('50 turns done');
})();
