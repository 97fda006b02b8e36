// The loop wakes for a 10 ms timer on its own, so that timer's immediate precedes a 120 ms timer
// unless the process stalls.
// rule: timer-delay-is-minimum
// features: timeout immediate
setTimeout(() => setImmediate(() => console.log('immediate of the short timer')), 10);
setTimeout(() => console.log('long timer'), 120);
