// Two chains advance one link at a time in turn.
// rule: promise-jobs-fifo
// features: promise
for (const chain of ['left', 'right']) {
  Promise.resolve()
    .then(() => console.log(chain, 1))
    .then(() => console.log(chain, 2))
    .then(() => console.log(chain, 3));
}
