// Delays of 2.9, 2.1 and 2 are the same delay, neither rounded nor compared exactly.
// rule: timer-delay-truncated
// features: timeout
for (const delay of [2.9, 2.1, 2]) setTimeout(() => console.log(delay), delay);
