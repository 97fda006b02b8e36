// Writes chained through their callbacks all come before a promise job and an immediate.
// rule: stdout-callback-is-tick
// features: promise immediate stdout-write
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
function send(line) {
  if (line <= 3) process.stdout.write(`line ${line}\n`, () => send(line + 1));
}
send(1);
