console.log('commonjs body');
process.nextTick(() => console.log('commonjs tick'));
Promise.resolve().then(() => console.log('commonjs promise'));
