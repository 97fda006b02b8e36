// Clearing the first and last waiting immediates leaves the middle one and a newcomer.
// rule: immediate-clear
// features: immediate
const [head, , tail] = ['head', 'middle', 'tail'].map((name) => setImmediate(() => console.log(name)));
clearImmediate(head);
clearImmediate(tail);
setImmediate(() => console.log('newcomer'));
