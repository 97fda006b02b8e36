// Immediates run first in, first out, after the script.
// rule: immediate-fifo
// features: immediate
for (const name of ['red', 'green', 'blue']) setImmediate(() => console.log(name));
console.log('script');
