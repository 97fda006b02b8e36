// The members of process that are not native.

const EventEmitter = require('events');
const { addLazily, addMissing } = require('internal/members');

const { process } = binding;
const errors = () => require('internal/errors');

function Process() {}
Object.defineProperty(Process, 'name', { value: 'process' });
Object.setPrototypeOf(Process.prototype, EventEmitter.prototype);
Object.defineProperty(Process.prototype, Symbol.toStringTag, { value: 'process' });

for (const method of ['on', 'addListener', 'prependListener']) {
  Process.prototype[method] = function (type, listener) {
    if (typeof type === 'string' && /^(SIG[A-Z0-9]+|multipleResolves)$/.test(type)) binding.refuse(`process.on('${type}')`);
    return EventEmitter.prototype[method].call(this, type, listener);
  };
}

// The clock's origin is arbitrary in Node too.
const nanoseconds = () => Math.round(binding.now() * 1e6) + 1e12;

function hrtime(since) {
  if (since !== undefined && !Array.isArray(since)) throw errors().invalidArgType('time', 'Array', since);
  if (since !== undefined && since.length !== 2) throw errors().outOfRange('time', 2, since.length);
  const elapsed = nanoseconds() - (since ? since[0] * 1e9 + since[1] : 0);
  return [Math.floor(elapsed / 1e9), ((elapsed % 1e9) + 1e9) % 1e9];
}
hrtime.bigint = () => BigInt(nanoseconds());

function makeWarning(message, type, code) {
  const options = typeof type === 'object' && type !== null ? type : { type, code };
  const warning = new Error(message);
  warning.name = (typeof options.type === 'string' && options.type) || 'Warning';
  for (const key of ['code', 'detail']) {
    if (typeof options[key] === 'string') warning[key] = options[key];
  }
  return warning;
}

function emitWarning(given, type, code) {
  const warning = typeof given === 'string' ? makeWarning(given, type, code) : given;
  if (!(warning instanceof Error)) throw errors().invalidArgType('warning', ['Error', 'string'], warning);
  const deprecation = warning.name === 'DeprecationWarning';
  if (deprecation && process.noDeprecation) return;
  binding.nextTick(() => {
    if (deprecation && process.throwDeprecation) throw warning;
    process.emit('warning', warning);
  });
}

// The target runs in its own directory and under its own name, so these differ from search to search.
const varying = (what, value, others) => [value, ...others][binding.variation(what)];

// Assigned values become strings, as in Node.
function setVariable(variables, name, value) {
  if (name === 'TZ') binding.refuse('setting process.env.TZ');
  return Reflect.set(variables, name, `${value}`);
}
const makeEnvironment = () => new Proxy({ ...binding.environ() }, { set: setVariable });

Object.setPrototypeOf(process, Process.prototype);
EventEmitter.call(process);
addMissing(process, {
  argv0: 'node',
  cwd: () => binding.cwd(),
  emitWarning,
  execArgv: [],
  hrtime,
  platform: 'linux',
  release: { name: 'node' },
  title: 'node',
  uptime: () => binding.now() / 1000,
});
addLazily(process, {
  argv: () => ['node', binding.mainPath],
  env: makeEnvironment,
  pid: () => varying('process.pid', 4000, [517, 65001]),
  stderr: () => require('internal/stdio').stderr,
  stdout: () => require('internal/stdio').stdout,
});

function printWarning(warning) {
  if (!(warning instanceof Error)) return;
  if (Object.hasOwn(binding.console, 'error')) require('internal/console').doubtReplacedError();
  binding.write(2, `${warning.code ? `[${warning.code}] ` : ''}${warning.name}: ${warning.message}\n`);
}

// Node's own listeners, of which the first two look after signals. A wrapped emit() must not see them being added.
Object.assign(process._events, { newListener() {}, removeListener() {}, warning: printWarning });
process._eventsCount = 3;

binding.guard(
  process,
  'process',
  '_debugEnd _debugProcess _exiting _fatalException _getActiveHandles _getActiveRequests _kill _linkedBinding ' +
    '_preload_modules _rawDebug _startProfilerIdleNotifier _stopProfilerIdleNotifier _tickCallback abort ' +
    'addUncaughtExceptionCaptureCallback allowedNodeEnvironmentFlags arch assert availableMemory binding chdir config ' +
    'constrainedMemory cpuUsage debugPort dlopen domain execPath execve features finalization getActiveResourcesInfo ' +
    'getBuiltinModule getegid geteuid getgid getgroups getuid hasUncaughtExceptionCaptureCallback initgroups kill ' +
    'loadEnvFile mainModule memoryUsage moduleLoadList openStdin ppid reallyExit ref report resourceUsage ' +
    'setSourceMapsEnabled setUncaughtExceptionCaptureCallback setegid seteuid setgid setgroups setuid ' +
    'sourceMapsEnabled stdin threadCpuUsage umask unref version versions',
);
