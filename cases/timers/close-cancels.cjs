// close() cancels a timer and returns it.
// rule: timer-clear
// features: timeout timer-object
const timer = setTimeout(() => console.log('closed timer'), 1);
setTimeout(() => console.log('other timer'), 1);
console.log('returns itself:', timer.close() === timer);
