// What dns.lookup and dns.promises.lookup share. No resolver is ever asked.

const errors = require('internal/errors');
const { versionOf } = require('internal/ip_address');

function checkFamily(family, name) {
  if (![0, 4, 6].includes(family)) {
    throw errors.invalidArgValue(name, family, 'must be one of: 0, 4, 6');
  }
  return family;
}

// Returns {all, family}.
function optionsOf(options) {
  if (typeof options === 'number') return { all: false, family: checkFamily(options, 'family') };
  if (options !== undefined && typeof options !== 'object') {
    throw errors.invalidArgType('options', ['integer', 'object'], options);
  }
  errors.refuseOptions(options, 'dns.lookup', 'hints order verbatim');
  if (typeof options?.family === 'string') binding.refuse('a family given by name to dns.lookup');
  const family = checkFamily(options?.family ?? 0, 'options.family');
  errors.validateBoolean(options?.all ?? false, 'options.all');
  return { all: options?.all ?? false, family };
}

function checkHostname(hostname) {
  if (!hostname) binding.refuse('dns.lookup of an empty name');
  errors.validateString(hostname, 'hostname');
}

// The answer for an IP literal, or undefined for a name.
function literal(address) {
  const family = versionOf(address);
  return family ? [{ address, family }] : undefined;
}

// Machines differ in which loopback addresses localhost has, and in their order.
function localhost(family) {
  const v4 = { address: '127.0.0.1', family: 4 };
  const v6 = { address: '::1', family: 6 };
  if (family === 4) return [v4];
  return [[v4], [v6, v4], [v4, v6]][binding.variation('the addresses of localhost')];
}

// Calls done(addresses) after one pool trip.
function resolveName(hostname, family, done) {
  if (hostname !== 'localhost') binding.refuse('dns.lookup of a name other than localhost');
  if (family === 6) binding.refuse('dns.lookup of localhost for IPv6 only');
  binding.native('work').lookUpName(() => done(localhost(family)));
}

const UNMODELLED =
  'lookupService Resolver getDefaultResultOrder setDefaultResultOrder getServers setServers resolve ' +
  'resolve4 resolve6 resolveAny resolveCaa resolveCname resolveMx resolveNaptr resolveNs ' +
  'resolvePtr resolveSoa resolveSrv resolveTlsa resolveTxt reverse NODATA FORMERR SERVFAIL ' +
  'NOTFOUND NOTIMP REFUSED BADQUERY BADNAME BADFAMILY BADRESP CONNREFUSED TIMEOUT EOF FILE NOMEM ' +
  'DESTRUCTION BADSTR BADFLAGS NONAME BADHINTS NOTINITIALIZED LOADIPHLPAPI ADDRGETNETWORKPARAMS ' +
  'CANCELLED';

module.exports = { UNMODELLED, checkHostname, literal, optionsOf, resolveName };
