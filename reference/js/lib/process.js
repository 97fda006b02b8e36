require('internal/process');

module.exports = binding.process;
