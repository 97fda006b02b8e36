// Older versions lose count of their immediates here, so their profiles refuse this program.
setImmediate(() => console.log('immediate'));
clearImmediate({});
