// From Node 22 on, exit listeners are told of the 13 that an unsettled top-level await ends with.
// rule: exit-listener-sees-unsettled-await
// features: promise process-events esm top-level-await
process.on('beforeExit', (code) => console.log('beforeExit', code));
process.on('exit', (code) => console.log('exit', code));
await new Promise(() => {});
