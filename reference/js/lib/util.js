const errors = () => require('internal/errors');
const formatting = () => require('internal/format');

const promisified = Symbol.for('nodejs.util.promisify.custom');
// On a function that calls back with several values: their names in the promised object.
const resultNames = Symbol.for('refloop.promisifyArgs');

function checkFunction(value, name) {
  if (typeof value !== 'function') throw errors().invalidArgType(name, 'function', value);
}

const markPromisified = (fn) => Object.defineProperty(fn, promisified, { value: fn, configurable: true });

function promisify(original) {
  checkFunction(original, 'original');
  const custom = original[promisified];
  if (custom) {
    checkFunction(custom, 'util.promisify.custom');
    return markPromisified(custom);
  }
  const names = original[resultNames];
  function wrapper(...args) {
    return new Promise((resolve, reject) => {
      const returned = original.call(this, ...args, (error, ...values) => {
        if (error) reject(error);
        else resolve(names && values.length > 1 ? Object.fromEntries(names.map((name, i) => [name, values[i]])) : values[0]);
      });
      if (binding.promiseState(returned) && !binding.profile.promisify_accepts_promises) {
        const message = 'Calling promisify on a function that returns a Promise is likely a mistake.';
        binding.process.emitWarning(message, 'DeprecationWarning', 'DEP0174');
      }
    });
  }
  Object.setPrototypeOf(wrapper, Object.getPrototypeOf(original));
  return Object.defineProperties(markPromisified(wrapper), Object.getOwnPropertyDescriptors(original));
}
promisify.custom = promisified;

function asError(reason) {
  if (reason) return reason;
  return Object.assign(errors().coded(Error, 'ERR_FALSY_VALUE_REJECTION', 'Promise was rejected with falsy value'), { reason });
}

function callbackify(original) {
  checkFunction(original, 'original');
  function wrapper(...args) {
    const callback = args.pop();
    checkFunction(callback, 'last argument');
    const callBack = (...results) => binding.nextTick(() => callback.apply(this, results));
    // A computed name reaches a replaced `then`, as Node does here.
    original.apply(this, args)['then']((value) => callBack(null, value), (reason) => callBack(asError(reason)));
  }
  return Object.defineProperties(wrapper, {
    ...Object.getOwnPropertyDescriptors(original),
    length: { value: original.length + 1 },
    name: { value: `${original.name}Callbackified` },
  });
}

function inherits(Child, Parent) {
  checkFunction(Child, 'ctor');
  checkFunction(Parent, 'superCtor');
  errors().hide(Child, 'super_', Parent);
  Object.setPrototypeOf(Child.prototype, Parent.prototype);
}

const warnedCodes = new Set();

function deprecate(original, message, code) {
  let warned = false;
  return function deprecated(...args) {
    if (!warned && !warnedCodes.has(code)) binding.process.emitWarning(message, 'DeprecationWarning', code);
    warned = true;
    if (code !== undefined) warnedCodes.add(code);
    return new.target ? Reflect.construct(original, args, new.target) : original.apply(this, args);
  };
}

function inspect(value, options, depth = 2, colors = false) {
  return formatting().inspect(value, typeof options === 'object' && options ? options : { showHidden: options, depth, colors });
}
inspect.custom = Symbol.for('nodejs.util.inspect.custom');
binding.guard(inspect, 'util.inspect', 'colors defaultOptions replDefaults styles');

// Resolves, and never rejects, when the signal aborts.
async function aborted(signal, resource) {
  errors().validateAbortSignal(signal ?? null, 'signal');
  if (Object(resource) !== resource) throw errors().invalidArgType('resource', 'Object', resource);
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => require('internal/event_helpers').listenForAbort(signal, resolve));
}

Object.assign(exports, {
  aborted,
  callbackify,
  deprecate,
  format: (...args) => formatting().format(...args),
  formatWithOptions: (options, ...args) => formatting().formatWith(options, args),
  getSystemErrorName: (errno) => require('internal/errno').lookUp(errno).code,
  inherits,
  inspect,
  isDeepStrictEqual: (left, right) => require('internal/equality').isDeepEqual(left, right, true),
  promisify,
});
require('internal/members').addLazily(exports, { types: () => require('util/types') });

binding.guard(
  exports,
  'util',
  'MIMEParams MIMEType TextDecoder TextEncoder _errnoException _exceptionWithHostPort _extend ' +
    'convertProcessSignalToExitCode debounce debug debuglog diff getCallSite getCallSites getSystemErrorMap ' +
    'getSystemErrorMessage isArray isBoolean isBuffer isDate isError isFunction isNull isNullOrUndefined isNumber ' +
    'isObject isPartialDeepStrictEqual isPrimitive isRegExp isString isSymbol isUndefined log markPromiseAsHandled ' +
    'parseArgs parseEnv setTraceSigInt stripVTControlCharacters styleText throttle toUSVString ' +
    'transferableAbortController transferableAbortSignal',
);
