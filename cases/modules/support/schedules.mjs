console.log('dependency body');
process.nextTick(() => console.log('dependency tick'));
Promise.resolve().then(() => console.log('dependency promise'));
