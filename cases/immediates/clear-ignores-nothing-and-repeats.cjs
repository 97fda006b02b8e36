// Clearing undefined, null, or one immediate twice does not cost another immediate its turn.
// rule: timer-clear-ignores-others
// features: immediate
const twice = setImmediate(() => console.log('cleared twice'));
setImmediate(() => console.log('bystander'));
for (const target of [undefined, null, twice, twice]) clearImmediate(target);
