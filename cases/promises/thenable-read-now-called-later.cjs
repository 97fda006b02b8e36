// A thenable's then is read during resolve, once, and called only after the script.
// rule: thenable-called-in-job
// features: promise
Promise.resolve({
  get then() {
    console.log('then read');
    return (resolve) => {
      console.log('then called');
      resolve();
    };
  },
}).then(() => console.log('fulfilled'));
console.log('script ends');
