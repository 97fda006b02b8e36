// A then that throws when read rejects one job before a then that throws when called.
// rule: thenable-called-in-job
// features: promise
Promise.resolve({
  then() {
    throw 'call';
  },
}).catch((source) => console.log('rejected by', source));
Promise.resolve({
  get then() {
    throw 'getter';
  },
}).catch((source) => console.log('rejected by', source));
