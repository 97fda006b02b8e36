// Clearing the first and last waiting immediates leaves the middle one and a newcomer.
// rule: immediate-clear
// features: immediate
const head = setImmediate(() => console.log('head'));
setImmediate(() => console.log('middle'));
const tail = setImmediate(() => console.log('tail'));
clearImmediate(head);
clearImmediate(tail);
setImmediate(() => console.log('newcomer'));
