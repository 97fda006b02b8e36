// Format strings, as in console.log and util.format.

const render = (value, options) => require('internal/inspect').render(value, options);

function showPrimitive(value) {
  if (typeof value === 'bigint') return `${value}n`;
  return Object.is(value, -0) ? '-0' : String(value);
}

const show = (value, options) => (Object(value) === value ? render(value, options) : showPrimitive(value));

// Whether `%s` turns the object into a string with a method that the program wrote.
function hasOwnConversion(object) {
  const methods = [object.toString, object[Symbol.toPrimitive]].filter((method) => typeof method === 'function');
  const written = methods.filter((method) => !Function.prototype.toString.call(method).includes('[native code]'));
  // Our own library has no source text either.
  if (Object.hasOwn(object, 'toString') || ['Buffer', 'AssertionError'].includes(object.constructor?.name)) return true;
  if (object instanceof Date || written.some((method) => method !== object.toString)) {
    binding.refuse('%s of a Date or an object with Symbol.toPrimitive');
  }
  return written.length > 0;
}

function toJson(value) {
  try {
    return `${JSON.stringify(value)}`;
  } catch (error) {
    if (error instanceof TypeError && error.message === 'circular reference') return '[Circular]';
    throw error;
  }
}

const numeric = (convert) => (value) => showPrimitive(typeof value === 'symbol' ? NaN : convert(value));
const keepingBigInt = (convert) => numeric((value) => (typeof value === 'bigint' ? value : convert(value)));

const DIRECTIVES = {
  s(value, options) {
    if (typeof value !== 'object' || value === null) return showPrimitive(value);
    return hasOwnConversion(value) ? String(value) : render(value, { ...options, depth: 0 });
  },
  d: keepingBigInt(Number),
  i: keepingBigInt((value) => parseInt(value)),
  f: numeric(parseFloat),
  j: toJson,
  o: (value, options) => render(value, Object(value) === value ? { ...options, showHidden: true } : options),
  O: render,
  c: () => '',
};

function formatWith(options, args) {
  const parts = [];
  let used = 0;
  if (typeof args[0] === 'string' && args.length > 1) {
    used = 1;
    const substitute = (directive, letter) => {
      if (letter === '%') return '%';
      return used < args.length ? DIRECTIVES[letter](args[used++], options) : directive;
    };
    parts.push(args[0].replace(/%([sdifjoOc%])/g, substitute));
  }
  for (; used < args.length; used++) parts.push(show(args[used], options));
  return parts.join(' ');
}

// stderr is never judged, so text for it may be approximate where text for stdout would be refused.
const formatForStderr = (...args) => formatWith({ approximate: true }, args);

module.exports = {
  describeUncaught: (error) => (error instanceof Error ? formatForStderr(error) : `Uncaught ${formatForStderr('%O', error)}`),
  format: (...args) => formatWith({}, args),
  formatForStderr,
  formatWith,
  inspect: render,
};
