// An object whose then is not a function fulfils with no extra job.
// rule: thenable-called-in-job
// features: promise
Promise.resolve({ then: 'later' }).then((value) => console.log('fulfilled', value.then));
Promise.resolve().then(() => console.log('second job'));
