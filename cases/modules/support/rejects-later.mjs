console.log('rejecter body');
await new Promise((resolve) => setImmediate(resolve));
throw new Error('late failure');
