// Node's coded errors, with Node's wording because programs print `error.message`.

const inspect = (value, options) => require('internal/format').inspect(value, options);

function hide(object, key, value) {
  Object.defineProperty(object, key, { value, writable: true, configurable: true });
}

// For a message that only approximates Node's: reading it makes the set incomplete. Text for stderr uses the symbol.
function doubtMessage(error, what) {
  const { message } = error;
  hide(error, Symbol.for('refloop.approximateMessage'), message);
  Object.defineProperty(error, 'message', {
    get() {
      binding.incomplete(`the program reads ${what}`);
      return message;
    },
    set: (text) => hide(error, 'message', text),
  });
}

function coded(Base, code, message) {
  const error = new Base(message);
  hide(error, 'toString', function toString() {
    return `${this.name} [${code}]: ${this.message}`;
  });
  error.code = code;
  if (binding.profile.argument_errors_worded_otherwise && /^ERR_(INVALID_ARG_|OUT_OF_RANGE)/.test(code)) {
    doubtMessage(error, 'the message of an argument error, which this version of Node may word differently');
  }
  return error;
}

function describeType(value) {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    const name = value.constructor?.name;
    return name ? `an instance of ${name}` : inspect(value, { depth: -1 });
  }
  const shown = typeof value === 'string' && value.length > 28 ? `${value.slice(0, 25)}...` : value;
  return `type ${typeof value} (${inspect(shown)})`;
}

function either(words) {
  if (words.length < 3) return words.join(' or ');
  return `${words.slice(0, -1).join(', ')}, or ${words.at(-1)}`;
}

const TYPE_NAMES = 'string function number object Function Object boolean bigint symbol'.split(' ');

function describeExpected(expected) {
  let types = expected.filter((word) => TYPE_NAMES.includes(word)).map((word) => word.toLowerCase());
  const rest = expected.filter((word) => !TYPE_NAMES.includes(word));
  const classes = rest.filter((word) => /^[A-Z][a-zA-Z0-9]*$/.test(word));
  const others = rest.filter((word) => !classes.includes(word));
  if (classes.length > 0 && types.includes('object')) {
    types = types.filter((word) => word !== 'object');
    classes.push('Object');
  }
  const parts = [];
  if (types.length > 0) parts.push(`${types.length > 1 ? 'one of' : 'of'} type ${either(types)}`);
  if (classes.length > 0) parts.push(`an instance of ${either(classes)}`);
  if (others.length > 1) parts.push(`one of ${either(others)}`);
  if (others.length === 1) parts.push(others[0].toLowerCase() === others[0] ? others[0] : `an ${others[0]}`);
  return parts.join(' or ');
}

const role = (name) => (name.includes('.') ? 'property' : 'argument');

// `expected` is a type name, a class name or a list of them.
function invalidArgType(name, expected, value) {
  const subject = name.endsWith(' argument') ? name : `"${name}" ${role(name)}`;
  const message = `The ${subject} must be ${describeExpected([expected].flat())}. Received ${describeType(value)}`;
  return coded(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

function invalidArgValue(name, value, reason = 'is invalid') {
  const text = inspect(value);
  const shown = text.length > 128 ? `${text.slice(0, 128)}...` : text;
  return coded(TypeError, 'ERR_INVALID_ARG_VALUE', `The ${role(name)} '${name}' ${reason}. Received ${shown}`);
}

function outOfRange(name, range, value) {
  const huge = Number.isInteger(value) && Math.abs(value) > 2 ** 32;
  const shown = huge ? String(value).replace(/\B(?=(\d{3})+$)/g, '_') : inspect(value);
  return coded(RangeError, 'ERR_OUT_OF_RANGE', `The value of "${name}" is out of range. It must be ${range}. Received ${shown}`);
}

function missingArgs(...names) {
  const quoted = names.map((name) => `"${name}"`).join(' and ');
  return coded(TypeError, 'ERR_MISSING_ARGS', `The ${quoted} argument${names.length > 1 ? 's' : ''} must be specified`);
}

const illegalConstructor = () => coded(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor');

// V8 names the reason without running any of the program's code.
function describeReason(reason) {
  if (typeof reason === 'function') return Function.prototype.toString.call(reason);
  if (reason === null || typeof reason !== 'object') return String(reason);
  if (reason.toString === Object.prototype.toString) return `#<${reason.constructor?.name ?? 'Object'}>`;
  return Object.prototype.toString.call(reason);
}

function unhandledRejection(reason) {
  const error = new Error(
    'This error originated either by throwing inside of an async function without a catch block, ' +
      'or by rejecting a promise which was not handled with .catch(). ' +
      `The promise rejected with the reason "${describeReason(reason)}".`,
  );
  error.code = 'ERR_UNHANDLED_REJECTION';
  error.name = 'UnhandledPromiseRejection';
  return error;
}

class AbortError extends Error {
  constructor(message = 'The operation was aborted', options = undefined) {
    super(message, options);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
}

const abortError = (signal) => new AbortError(undefined, { cause: signal.reason });

// `errno` is libuv's negative number or its name. `extra` holds `path` and `dest` for the wording of fs,
// or `address` and `port` for that of net.
function systemError(errno, syscall, extra = {}) {
  const { number, code, text } = require('internal/errno').lookUp(errno);
  const { path, dest, address, port } = extra;
  let message;
  if ('address' in extra) {
    const place = `${address ? ` ${address}` : ''}${port > 0 ? `:${port}` : ''}`;
    message = syscall === 'listen' ? `${syscall} ${code}: ${text}${place}` : `${syscall} ${code}${place}`;
  } else {
    message = `${code}: ${text}, ${syscall}`;
    if (path !== undefined) message += ` '${path}'`;
    if (dest !== undefined) message += ` -> '${dest}'`;
  }
  const error = new Error(message);
  Object.assign(error, syscall === 'listen' ? { code, errno: number } : { errno: number, code }, { syscall });
  for (const [key, value] of Object.entries(extra)) {
    if (value !== undefined) error[key] = value;
  }
  return error;
}

const validateType = (type) => (value, name) => {
  if (typeof value !== type) throw invalidArgType(name, type, value);
};

function validateObject(value, name) {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) throw invalidArgType(name, 'Object', value);
}

function validateNumber(value, name, min) {
  if (typeof value !== 'number') throw invalidArgType(name, 'number', value);
  if (min !== undefined && !(value >= min)) throw outOfRange(name, `>= ${min}`, value);
}

function validateInteger(value, name, min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER) {
  validateNumber(value, name);
  if (!Number.isInteger(value)) throw outOfRange(name, 'an integer', value);
  if (value < min || value > max) throw outOfRange(name, `>= ${min} && <= ${max}`, value);
}

function validateAbortSignal(signal, name) {
  if (signal !== undefined && (signal === null || typeof signal !== 'object' || !('aborted' in signal))) {
    throw invalidArgType(name, 'AbortSignal', signal);
  }
}

// Refuses each option in the space-separated `names` that the program has set.
function refuseOptions(options, label, names) {
  for (const name of names.split(' ')) {
    if (options?.[name] !== undefined) binding.refuse(`the ${name} option of ${label}`);
  }
}

module.exports = {
  AbortError,
  abortError,
  coded,
  describeType,
  doubtMessage,
  hide,
  illegalConstructor,
  invalidArgType,
  invalidArgValue,
  missingArgs,
  outOfRange,
  refuseOptions,
  systemError,
  unhandledRejection,
  validateAbortSignal,
  validateBoolean: validateType('boolean'),
  validateFunction: validateType('function'),
  validateInteger,
  validateNumber,
  validateObject,
  validateString: validateType('string'),
};
