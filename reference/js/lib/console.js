require('internal/console');

module.exports = binding.console;
