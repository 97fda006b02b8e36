// The names that an ES module can import from something that is not one.

exports.ofBuiltin = (builtin, label, unmodelled) => {
  const names = { __proto__: null };
  for (const name of unmodelled.split(/\s+/)) {
    if (name) names[name] = binding.refusingValue(`${label}.${name}`);
  }
  for (const name of Object.keys(builtin)) names[name] = builtin[name];
  return names;
};

// Node also finds them by looking at the source, before the file runs.
exports.ofCommonJs = (source) => {
  const names = { __proto__: null };
  for (const [, name] of source.matchAll(/\bexports\.([\w$]+)\s*=[^=]/g)) names[name] = undefined;
  for (const [, members] of source.matchAll(/\bmodule\.exports\s*=\s*\{([^{}]*)\}/g)) {
    for (const [, name] of members.matchAll(/(?:^|,)\s*([\w$]+)/g)) names[name] = undefined;
  }
  return names;
};
