// A for await over an array takes two jobs for an element and two more to find the end.
// rule: async-from-sync-iterator
// features: promise async-iteration
(async () => {
  for await (const item of ['element']) console.log(item);
  console.log('end');
})();
let clock = Promise.resolve();
for (const hop of [1, 2, 3, 4]) clock = clock.then(() => console.log('hop', hop));
