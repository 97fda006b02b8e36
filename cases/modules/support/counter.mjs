export let count = 0;
setImmediate(() => count++);
