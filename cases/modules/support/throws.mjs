console.log('thrower body');
throw new Error('broken module');
