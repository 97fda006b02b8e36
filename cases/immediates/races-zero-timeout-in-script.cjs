// In a script that has printed nothing, either a zero-delay timeout or an immediate wins, and is
// announced before the other runs.
// rule: timeout-races-immediate-in-main
// features: promise timeout immediate
let arrivals = 0;
const arrive = (resolve, name) => () => {
  arrivals++;
  resolve(name);
};
Promise.race([
  new Promise((resolve) => setTimeout(arrive(resolve, 'timeout'), 0)),
  new Promise((resolve) => setImmediate(arrive(resolve, 'immediate'))),
]).then((name) => console.log(name, 'first, arrivals:', arrivals));
