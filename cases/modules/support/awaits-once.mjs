console.log('short start');
await null;
console.log('short end');
