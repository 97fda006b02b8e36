process.on('exit', () => console.log('exit'));
console.log('dependency waits');
await new Promise(() => {});
