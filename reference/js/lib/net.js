// TCP on loopback.
const { parseArguments } = require('internal/net_arguments');
const { Server } = require('internal/net_server');
const { Socket } = require('internal/net_socket');

const addresses = () => require('internal/ip_address');

function connect(...args) {
  const { options } = parseArguments(args, 'net.connect');
  const socket = new Socket(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(...args);
}

// Node's classes are plain functions, and older programs call them without `new`.
const callable = (Class) => new Proxy(Class, { apply: (target, self, args) => new Class(...args) });

Object.assign(exports, {
  Server: callable(Server),
  Socket: callable(Socket),
  connect,
  createConnection: connect,
  isIP: (text) => addresses().versionOf(text),
  isIPv4: (text) => addresses().versionOf(text) === 4,
  isIPv6: (text) => addresses().versionOf(text) === 6,
  createServer: (options, onConnection) => new Server(options, onConnection),
});

binding.guard(
  exports,
  'net',
  'BlockList BoundSocket SocketAddress Stream getDefaultAutoSelectFamily getDefaultAutoSelectFamilyAttemptTimeout ' +
    'setDefaultAutoSelectFamily setDefaultAutoSelectFamilyAttemptTimeout',
);
