// Deep equality as assert defines it.

const { kindOf } = require('internal/kinds');

const tagOf = (object) => Object.prototype.toString.call(object);
const isEnumerable = (object, key) => Object.prototype.propertyIsEnumerable.call(object, key);
const looselyEqual = (left, right) => left == right || Object.is(left, right);

function sameMembers(left, right, equal) {
  const unmatched = [...right];
  return left.size === right.size && [...left].every((member) => {
    const index = unmatched.findIndex((candidate) => equal(member, candidate));
    return index >= 0 && unmatched.splice(index, 1);
  });
}

function sameContents(kind, left, right, equal) {
  switch (kind) {
    case 'object':
    case 'arguments':
      return true;
    case 'array':
    case 'typed':
      return left.length === right.length;
    case 'date':
      if (Number.isNaN(left.getTime())) binding.refuse('comparing invalid dates');
      return left.getTime() === right.getTime();
    case 'boxed':
      return Object.is(left.valueOf(), right.valueOf());
    case 'regexp':
      return `${left}` === `${right}` && left.lastIndex === right.lastIndex;
    case 'error':
      if (['cause', 'errors'].some((key) => key in left || key in right)) binding.refuse('comparing errors that hold others');
      return left.name === right.name && left.message === right.message;
    case 'map':
    case 'set':
      return sameMembers(left, right, equal);
    default:
      return binding.refuse(`comparing ${tagOf(left)} values in depth`);
  }
}

function isDeepEqual(left, right, strict, pairs = []) {
  const [kind, otherKind] = [kindOf(left), kindOf(right)];
  if (kind === undefined && otherKind === undefined) return strict ? Object.is(left, right) : looselyEqual(left, right);
  if (left === right) return true;
  if (kind === 'proxy' || otherKind === 'proxy') binding.refuse('comparing a Proxy in depth');
  if (kind !== otherKind || kind === 'function' || tagOf(left) !== tagOf(right)) return false;
  if (strict && Object.getPrototypeOf(left) !== Object.getPrototypeOf(right)) return false;
  if (left[Symbol.for('refloop.opaque')]) binding.refuse(`comparing ${left.constructor.name} objects in depth`);
  if (pairs.some((pair) => pair[0] === left && pair[1] === right)) return true;

  const equal = (a, b) => isDeepEqual(a, b, strict, [...pairs, [left, right]]);
  const keysOf = (object) => (strict ? Reflect.ownKeys(object).filter((key) => isEnumerable(object, key)) : Object.keys(object));
  const keys = keysOf(left);
  return (
    sameContents(kind, left, right, equal) &&
    keys.length === keysOf(right).length &&
    keys.every((key) => isEnumerable(right, key) && equal(left[key], right[key]))
  );
}

module.exports = { isDeepEqual, looselyEqual };
