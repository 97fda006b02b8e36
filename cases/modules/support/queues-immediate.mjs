setImmediate(() => console.log('dependency immediate'));
