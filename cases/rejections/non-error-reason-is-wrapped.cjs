// A reason that is no error reaches the uncaughtException listener inside an error with a code.
// rule: rejection-becomes-exception
// features: promise process-events
process.on('uncaughtException', (error) => console.log(error instanceof Error, error.code));
Promise.reject('just text');
