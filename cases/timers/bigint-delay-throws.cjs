// A BigInt delay throws a TypeError and leaves no timer behind.
// rule: timer-delay-converted
// features: timeout
try {
  setTimeout(() => console.log('timeout'), 1n);
} catch (error) {
  console.log(error.name);
}
