// Unlike a throwing tick, a throwing microtask between immediates lets the drain finish before the
// next one.
// rule: throw-in-microtask-continues
// features: promise microtask immediate process-events
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => {
  queueMicrotask(() => {
    throw new Error('in microtask');
  });
  Promise.resolve().then(() => console.log('waiting job'));
});
setImmediate(() => console.log('second immediate'));
