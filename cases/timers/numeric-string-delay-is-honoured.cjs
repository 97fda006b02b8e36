// A delay given as text waits as long as the number would.
// rule: timer-delay-converted
// features: timeout
setTimeout(() => console.log('number'), 110);
setTimeout(() => console.log('text'), '110');
setTimeout(() => console.log('number again'), 110);
