// Gives console and the global object all their members as own properties, for a program that may list or copy them.

const { addLazily, addMissing } = require('internal/members');

exports.ofConsole = () => {
  const missing = {};
  for (const name of 'table Console profile profileEnd timeStamp context createTask'.split(' ')) {
    missing[name] = binding.refusingValue(`console.${name}`);
  }
  require('internal/console');
  addMissing(binding.console, missing);
};

exports.ofGlobal = () => {
  const { isEnumerable, unmodelled } = require('internal/globals');
  const makers = {};
  for (const name of unmodelled.split(' ')) makers[name] = () => binding.refuse(name);
  addLazily(globalThis, makers, isEnumerable);
};
