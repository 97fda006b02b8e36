// dns.promises.lookup. Unlike fs/promises it throws on bad arguments, and costs no extra hop.

const { UNMODELLED, checkHostname, literal, optionsOf, resolveName } = require('internal/dns_lookup');

exports.lookup = function lookup(hostname, options) {
  checkHostname(hostname);
  const { all, family } = optionsOf(options);
  return new Promise((resolve) => {
    const answer = (found) => resolve(all ? found : found[0]);
    const known = literal(hostname);
    if (known) answer(known);
    else resolveName(hostname, family, answer);
  });
};

binding.guard(exports, 'dns.promises', UNMODELLED);
