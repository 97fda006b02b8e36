// The members of console other than log, which is native.

// Like Node, count, group and the timers print through whatever console.log is now, and the others do not.
const { console, log } = binding;

const format = () => require('internal/format');
const counts = new Map();
const timers = new Map();
let indent = '';

const indented = (text) => `${indent}${text.replaceAll('\n', `\n${indent}`)}`;

function printError(...args) {
  require('internal/stdio').printToStderr(`${indented(format().formatForStderr(...args))}\n`);
}

// Traces and warnings go through console.error, with a stack or the process id in them.
function doubtReplacedError() {
  if (console.error !== members.error) binding.incomplete('a trace or a warning goes to a replaced console.error');
}

function printElapsed(method, label, extra) {
  if (!timers.has(label)) {
    binding.process.emitWarning(`No such label '${label}' for console.${method}()`);
    return;
  }
  binding.incomplete(`console.${method} prints a duration`);
  console.log('%s: %sms', label, Number((binding.now() - timers.get(label)).toFixed(3)), ...extra);
}

function setIndent(text) {
  indent = text;
  require('internal/stdio').filterConsole((line) => `${indented(line.slice(0, -1))}\n`);
}

function group(...labels) {
  if (labels.length > 0) console.log(...labels);
  setIndent(`${indent}  `);
}

const members = {
  info: (...args) => log(...args),
  debug: (...args) => log(...args),
  warn: (...args) => printError(...args),
  error: (...args) => printError(...args),
  dir: (value, options) => log(format().inspect(value, { customInspect: false, ...options })),
  time(label = 'default') {
    if (timers.has(`${label}`)) binding.process.emitWarning(`Label '${label}' already exists for console.time()`);
    else timers.set(`${label}`, binding.now());
  },
  timeLog: (label = 'default', ...extra) => printElapsed('timeLog', `${label}`, extra),
  timeEnd(label = 'default') {
    printElapsed('timeEnd', `${label}`, []);
    timers.delete(`${label}`);
  },
  trace(...args) {
    doubtReplacedError();
    printError(`Trace: ${format().formatForStderr(...args)}`);
  },
  assert(condition, ...args) {
    if (condition) return;
    if (console.warn !== members.warn && args.length > 0 && typeof args[0] !== 'string') {
      binding.incomplete('versions of Node differ in what console.assert hands to a replaced console.warn');
    }
    console.warn(`Assertion failed${args.length > 0 ? `: ${String(args[0])}` : ''}`, ...args.slice(1));
  },
  // It acts only on a terminal.
  clear() {},
  count(label = 'default') {
    const count = (counts.get(`${label}`) ?? 0) + 1;
    counts.set(`${label}`, count);
    console.log(`${label}: ${count}`);
  },
  countReset(label = 'default') {
    if (!counts.delete(`${label}`)) binding.process.emitWarning(`Count for '${label}' does not exist`);
  },
  group,
  groupCollapsed: group,
  groupEnd: () => setIndent(indent.slice(2)),
  dirxml: (...args) => log(...args),
};

exports.doubtReplacedError = doubtReplacedError;

require('internal/members').addMissing(console, members);
binding.guard(
  console,
  'console',
  'Console _ignoreErrors _stderr _stderrErrorHandler _stdout _stdoutErrorHandler _times context createTask profile ' +
    'profileEnd table timeStamp',
);
