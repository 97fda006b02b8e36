// The standard lets these functions be approximate, and V8's last digit is not always the C library's.

const APPROXIMATED = 'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 sin sinh tan tanh';
const FACTORS = [1, 1 + Number.EPSILON, 1 - Number.EPSILON];
const { isFinite, isInteger } = Number;

for (const name of binding.simulated ? APPROXIMATED.split(' ') : []) {
  const original = Math[name];
  const varied = (...operands) => {
    const result = original(...operands);
    const isExact = !isFinite(result) || (isInteger(result) && result < 2 ** 32);
    return isExact ? result : result * FACTORS[binding.variation('the last digit of a Math function')];
  };
  Math[name] = Object.defineProperties(varied, { name: { value: name }, length: { value: original.length } });
}
