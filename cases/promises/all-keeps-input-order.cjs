// Promise.all waits for its slowest input and lists values by position, not by arrival.
// rule: promise-all
// features: promise timeout
const arrive = (name) => {
  console.log(name, 'arrives');
  return name;
};
const timed = new Promise((resolve) => setTimeout(() => resolve(arrive('timer')), 1));
const quick = Promise.resolve('job').then(arrive);
Promise.all([timed, quick]).then((names) => console.log(names.join(' then ')));
