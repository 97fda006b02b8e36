// A 9 ms timer never loses to an 8 ms timer that was set at least 1 ms after it.
// rule: timer-deadline-order
// features: timeout
setTimeout(() => console.log('older'), 9);
setTimeout(() => setTimeout(() => console.log('newer'), 8), 1);
