// An object given as the delay has valueOf called once, during the call.
// rule: timer-delay-converted
// features: timeout
const delay = {
  valueOf() {
    console.log('valueOf');
    return 3;
  },
};
setTimeout(() => console.log('plain 3'), 3);
setTimeout(() => console.log('object'), delay);
console.log('call returned');
