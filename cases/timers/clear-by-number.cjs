// A timer's number cancels that timer and no other.
// rule: timer-primitive-id
// features: timeout timer-object
const kept = Number(setTimeout(() => console.log('kept'), 1));
const dropped = Number(setTimeout(() => console.log('dropped'), 1));
console.log('distinct integers:', Number.isInteger(kept) && kept !== dropped);
clearTimeout(dropped);
