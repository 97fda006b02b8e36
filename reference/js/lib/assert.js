const errors = () => require('internal/errors');
const equality = () => require('internal/equality');

class AssertionError extends Error {
  constructor(options) {
    errors().validateObject(options, 'options');
    const { message, actual, expected, operator } = options;
    const generatedMessage = message === undefined || message === null;
    const summary = () => require('internal/format').formatForStderr('%s failed: %O, expected %O', operator, actual, expected);
    super(generatedMessage ? summary() : String(message));
    errors().hide(this, 'name', 'AssertionError');
    Object.assign(this, { generatedMessage, code: 'ERR_ASSERTION', actual, expected, operator });
    // Newer versions append a diff even to the program's own message.
    const withDiff = /^(strictEqual|deepStrictEqual)$/.test(operator) && !binding.profile.assert_message_has_no_diff;
    if (generatedMessage || withDiff) errors().doubtMessage(this, 'the generated message of a failed assertion');
  }

  toString() {
    return `${this.name} [${this.code}]: ${this.message}`;
  }
}

function failWith(operator, actual, expected, message) {
  if (typeof message === 'function') binding.refuse('a function as the message of an assertion');
  throw message instanceof Error ? message : new AssertionError({ operator, actual, expected, message });
}

function ok(value, message) {
  if (!value) failWith('==', value, true, message);
}

const comparison = (operator, holds) =>
  function (actual, expected, message) {
    if (arguments.length < 2) throw errors().missingArgs('actual', 'expected');
    if (!holds(actual, expected)) failWith(operator, actual, expected, message);
  };

const NOTHING = Symbol('nothing was thrown');

function thrownBy(fn) {
  errors().validateFunction(fn, 'fn');
  try {
    fn();
  } catch (error) {
    return error;
  }
  return NOTHING;
}

// Awaiting this adds the hop that Node's rejects() has.
async function rejectionOf(source) {
  const promise = typeof source === 'function' ? source() : source;
  if (typeof promise?.then !== 'function' || typeof promise.catch !== 'function') {
    if (promise === source) throw errors().invalidArgType('promiseFn', ['Function', 'Promise'], source);
    const message = `Expected instance of Promise to be returned from the "promiseFn" function but got ${errors().describeType(promise)}.`;
    throw errors().coded(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
  }
  try {
    await promise;
  } catch (error) {
    return error;
  }
  return NOTHING;
}

function fits(error, expected) {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    if (expected.prototype !== undefined && error instanceof expected) return true;
    return !Error.isPrototypeOf(expected) && expected.call({}, error) === true;
  }
  const keys = [...Object.keys(expected), ...(expected instanceof Error ? ['name', 'message'] : [])];
  if (keys.length === 0) throw errors().invalidArgValue('error', expected, 'may not be an empty object');
  return typeof error === 'object' && error !== null && keys.every((key) => {
    if (expected[key] instanceof RegExp && typeof error[key] === 'string') return expected[key].test(error[key]);
    return key in error && equality().isDeepEqual(error[key], expected[key], true);
  });
}

const splitExpectation = (expected, message) => (typeof expected === 'string' ? [undefined, expected] : [expected, message]);
const suffix = (message) => (message ? `: ${message}` : '.');

function expectError(operator, noun, error, rest) {
  const [expected, message] = splitExpectation(...rest);
  if (error === NOTHING) {
    failWith(operator, undefined, expected, `Missing expected ${noun}${expected?.name ? ` (${expected.name})` : ''}${suffix(message)}`);
  }
  if (typeof rest[0] === 'string' && (error?.message ?? error) === message) binding.refuse(`a message that assert.${operator} finds ambiguous`);
  if (expected && !fits(error, expected)) failWith(operator, error, expected, message);
}

function expectNoError(operator, noun, error, rest) {
  if (error === NOTHING) return;
  const [expected, message] = splitExpectation(...rest);
  if (expected && !fits(error, expected)) throw error;
  failWith(operator, error, expected, `Got unwanted ${noun}${suffix(message)}\nActual message: "${error?.message}"`);
}

const matching = (operator, wanted) => (text, pattern, message) => {
  if (!(pattern instanceof RegExp)) throw errors().invalidArgType('regexp', 'RegExp', pattern);
  if (typeof text !== 'string' || pattern.test(text) !== wanted) failWith(operator, text, pattern, message);
};

const members = {
  AssertionError,
  ok,
  equal: comparison('==', (a, b) => equality().looselyEqual(a, b)),
  notEqual: comparison('!=', (a, b) => !equality().looselyEqual(a, b)),
  strictEqual: comparison('strictEqual', (a, b) => Object.is(a, b)),
  notStrictEqual: comparison('notStrictEqual', (a, b) => !Object.is(a, b)),
  deepEqual: comparison('deepEqual', (a, b) => equality().isDeepEqual(a, b, false)),
  notDeepEqual: comparison('notDeepEqual', (a, b) => !equality().isDeepEqual(a, b, false)),
  deepStrictEqual: comparison('deepStrictEqual', (a, b) => equality().isDeepEqual(a, b, true)),
  notDeepStrictEqual: comparison('notDeepStrictEqual', (a, b) => !equality().isDeepEqual(a, b, true)),
  match: matching('match', true),
  doesNotMatch: matching('doesNotMatch', false),
  throws: (fn, ...rest) => expectError('throws', 'exception', thrownBy(fn), rest),
  doesNotThrow: (fn, ...rest) => expectNoError('doesNotThrow', 'exception', thrownBy(fn), rest),
  rejects: async (source, ...rest) => expectError('rejects', 'rejection', await rejectionOf(source), rest),
  doesNotReject: async (source, ...rest) => expectNoError('doesNotReject', 'rejection', await rejectionOf(source), rest),
  fail(message = 'Failed', ...rest) {
    if (rest.length > 0) binding.refuse('assert.fail with several arguments');
    failWith('fail', undefined, undefined, message);
  },
  ifError(value) {
    if (value === undefined || value === null) return;
    const text = typeof value.message === 'string' ? value.message || value.constructor.name : require('internal/format').inspect(value);
    failWith('ifError', value, null, `ifError got unwanted exception: ${text}`);
  },
};

const strict = Object.assign((value, message) => ok(value, message), members, {
  equal: members.strictEqual,
  notEqual: members.notStrictEqual,
  deepEqual: members.deepStrictEqual,
  notDeepEqual: members.notDeepStrictEqual,
});
module.exports = Object.assign(ok, members);
for (const variant of [ok, strict]) {
  variant.strict = strict;
  binding.guard(variant, 'assert', 'Assert CallTracker partialDeepStrictEqual');
}
