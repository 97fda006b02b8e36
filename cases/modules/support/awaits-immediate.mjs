console.log('waiting');
await new Promise((resolve) => setImmediate(resolve));
console.log('resumed');
export const ready = true;
