// Gives the global object all its members as own properties, for a program that may list or copy them.

const { isEnumerable, unmodelled } = require('internal/globals');
const { addLazily } = require('internal/members');

const makers = {};
for (const name of unmodelled.split(' ')) makers[name] = () => binding.refuse(name);
addLazily(globalThis, makers, isEnumerable);
