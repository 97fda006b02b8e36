// The standard leaves open which pairs a sort compares. That shows when a comparator is inconsistent or has effects,
// so these compare as V8 does. Its merging of long arrays gets stand-ins instead.

const { apply, defineProperty, getPrototypeOf } = Reflect;
const { sort: engineSort } = Array.prototype;
const TypedArrayPrototype = getPrototypeOf(Int8Array.prototype);

const SHORTEST_MERGED = 64;
const SHORTEST_SEARCHED_FOR_RUN = binding.profile.no_es2026_builtins ? 2 : 8;

// Returns the length of the ordered run at the start, having turned it round if it strictly descends.
function orderFirstRun(values, compare) {
  const descends = compare(values[1], values[0]) < 0;
  let length = 2;
  while (length < values.length && compare(values[length], values[length - 1]) < 0 === descends) length++;
  for (let low = 0, high = length - 1; descends && low < high; low++, high--) {
    const value = values[low];
    values[low] = values[high];
    values[high] = value;
  }
  return length;
}

function insertionSort(values, compare) {
  const ordered = values.length < SHORTEST_SEARCHED_FOR_RUN ? 1 : orderFirstRun(values, compare);
  for (let next = ordered; next < values.length; next++) {
    const value = values[next];
    let low = 0;
    for (let high = next; low < high; ) {
      const middle = (low + high) >> 1;
      if (compare(value, values[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    for (let at = next; at > low; at--) values[at] = values[at - 1];
    values[low] = value;
  }
  return values;
}

function mergeSort(values, compare, from = 0, to = values.length) {
  if (to - from < 2) return from < to ? [values[from]] : [];
  const middle = (from + to) >> 1;
  const left = mergeSort(values, compare, from, middle);
  const right = mergeSort(values, compare, middle, to);
  const merged = [];
  for (let l = 0, r = 0, at = 0; at < to - from; at++) {
    const takesRight = l === left.length || (r < right.length && compare(left[l], right[r]) > 0);
    merged[at] = takesRight ? right[r++] : left[l++];
  }
  return merged;
}

// These agree if the comparator is consistent and has no effects.
const STAND_INS = [
  (values, compare) => apply(engineSort, values, [compare]),
  (values, compare) => mergeSort(values, (a, b) => -compare(b, a)),
  (values, compare) => mergeSort(values, (a, b) => (compare(b, a), compare(a, b))),
];

function sortValues(values, compare) {
  if (values.length < SHORTEST_MERGED) return insertionSort(values, compare);
  return STAND_INS[binding.variation('the comparisons of a long sort')](values, compare);
}

// Undefined values go last, and holes after them.
function sortArray(array, compare) {
  const length = Math.trunc(array.length);
  const values = [];
  let present = 0;
  for (let at = 0; at < length; at++) {
    if (!(at in array)) continue;
    const value = array[at];
    present++;
    if (value !== undefined) values[values.length] = value;
  }
  const sorted = sortValues(values, compare);
  for (let at = 0; at < length; at++) {
    if (at < present) array[at] = sorted[at];
    else delete array[at];
  }
  return array;
}

function sortTypedArray(array, compare) {
  const sorted = mergeSort(array, compare);
  for (let at = 0; at < sorted.length; at++) array[at] = sorted[at];
  return array;
}

// A stable sort that finds all values equal makes the copy for toSorted.
function correct(prototype, name, sortInPlace) {
  const original = prototype[name];
  if (!original) return;
  const value = {
    [name](compare) {
      if (typeof compare !== 'function' || typeof this !== 'object' || this === null) return apply(original, this, [compare]);
      return sortInPlace(name === 'sort' ? this : apply(original, this, [() => 0]), compare);
    },
  }[name];
  defineProperty(prototype, name, { __proto__: null, value });
}

correct(Array.prototype, 'sort', sortArray);
correct(Array.prototype, 'toSorted', sortArray);
correct(TypedArrayPrototype, 'sort', sortTypedArray);
correct(TypedArrayPrototype, 'toSorted', sortTypedArray);
