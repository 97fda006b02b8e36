console.log('long start');
await null;
await null;
await null;
console.log('long end');
