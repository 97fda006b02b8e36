// The members of console other than log, which is native.

const { console } = binding;
const { log } = console;

const format = () => require('internal/format');
const counts = new Map();
const timers = new Map();
let indent = '';

const indented = (text) => `${indent}${text.replaceAll('\n', `\n${indent}`)}`;

function printError(...args) {
  require('internal/stdio').printToStderr(`${indented(format().formatForStderr(...args))}\n`);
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
  info: log,
  debug: log,
  dirxml: log,
  error: printError,
  warn: printError,
  trace: (...args) => printError(`Trace: ${format().formatForStderr(...args)}`),
  assert(condition, ...args) {
    if (!condition) console.warn(`Assertion failed${args.length > 0 ? `: ${args[0]}` : ''}`, ...args.slice(1));
  },
  dir: (value, options) => log(format().inspect(value, { customInspect: false, ...options })),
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
  time(label = 'default') {
    if (timers.has(`${label}`)) binding.process.emitWarning(`Label '${label}' already exists for console.time()`);
    else timers.set(`${label}`, binding.now());
  },
  timeLog: (label = 'default', ...extra) => printElapsed('timeLog', `${label}`, extra),
  timeEnd(label = 'default') {
    printElapsed('timeEnd', `${label}`, []);
    timers.delete(`${label}`);
  },
  // It acts only on a terminal.
  clear() {},
};

require('internal/members').addMissing(console, members);
binding.guard(
  console,
  'console',
  'Console _ignoreErrors _stderr _stderrErrorHandler _stdout _stdoutErrorHandler _times context createTask profile ' +
    'profileEnd table timeStamp',
);
