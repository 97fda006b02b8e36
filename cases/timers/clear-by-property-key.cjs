// A timer used as a property key can be cancelled by that string.
// rule: timer-primitive-id
// features: timeout
const registry = { [setTimeout(() => console.log('registered'), 1)]: 'job' };
setTimeout(() => console.log('unregistered'), 1);
for (const key of Object.keys(registry)) clearTimeout(key);
