// The arguments of listen() and connect(), and the addresses that are modelled.

const LOOPBACK = '127.0.0.1';

// What answers on any other port is not the program's to know.
const openedPorts = new Set();

// Accepts (options, callback) and (port, host, callback), each part optional.
function parseArguments(args, label) {
  const [first, second] = args;
  const callback = typeof args.at(-1) === 'function' ? args.at(-1) : null;
  if (args.slice(1, 3).some((value) => typeof value === 'number')) binding.refuse(`the backlog argument of ${label}`);
  if (typeof first === 'object' && first !== null) return { options: first, callback };
  if (typeof first === 'string' && !(Number(first) >= 0)) binding.refuse(`${label} on a path`);
  const options = { port: first === callback ? undefined : first, host: typeof second === 'string' ? second : undefined };
  return { options, callback };
}

function parsePort(port, label) {
  const number = typeof port === 'string' && port.trim() !== '' ? Number(port) : port;
  if (!Number.isInteger(number) || number < 0 || number > 65535) binding.refuse(`${label} with an invalid port`);
  return number;
}

function checkHost(host, known, label) {
  if (!known.includes(host)) binding.refuse(`${label} with the host ${host}`);
}

const familyOf = (address) => (address.includes(':') ? 'IPv6' : 'IPv4');

module.exports = { LOOPBACK, checkHost, familyOf, openedPorts, parseArguments, parsePort };
