// Gives console all its members as own properties, for a program that may list or copy them.

const { addMissing } = require('internal/members');

const missing = {};
for (const name of 'table Console profile profileEnd timeStamp context createTask'.split(' ')) {
  missing[name] = binding.refusingValue(`console.${name}`);
}
require('internal/console');
addMissing(binding.console, missing);
