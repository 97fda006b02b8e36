// dns.lookup of IP literals and of localhost.

const { validateFunction } = require('internal/errors');
const { UNMODELLED, checkHostname, literal, optionsOf, resolveName } = require('internal/dns_lookup');

function lookup(hostname, options, callback) {
  checkHostname(hostname);
  if (typeof options === 'function') [options, callback] = [undefined, options];
  validateFunction(callback, 'callback');
  const { all, family } = optionsOf(options);
  const answer = (found) =>
    all ? callback(null, found) : callback(null, found[0].address, found[0].family);
  const known = literal(hostname);
  if (known) binding.nextTick(answer, known);
  else resolveName(hostname, family, answer);
  return {};
}

lookup[Symbol.for('refloop.promisifyArgs')] = ['address', 'family'];

module.exports = {
  lookup,

  get promises() {
    return require('dns/promises');
  },
};

binding.guard(module.exports, 'dns', `${UNMODELLED} ADDRCONFIG ALL V4MAPPED`);
