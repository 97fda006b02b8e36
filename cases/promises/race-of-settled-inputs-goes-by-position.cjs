// Among inputs that have already settled, the first listed wins, even a rejection against a plain
// value.
// rule: promise-race
// features: promise
const older = Promise.resolve('older');
Promise.race([Promise.resolve('newer'), older]).then(console.log);
Promise.race([Promise.reject('rejection'), 'plain']).then(console.log, console.log);
