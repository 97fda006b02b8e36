// A rejection made while another is raised as an exception is raised before the loop goes on.
// rule: rejection-becomes-exception
// features: promise immediate process-events esm

process.on('uncaughtException', ({ message }) => {
  console.log('uncaught', message);
  if (message === 'first') Promise.reject(new Error('second'));
});
setImmediate(() => console.log('immediate'));
Promise.reject(new Error('first'));
