// The names that an ES module can import from something that is not one.

exports.ofBuiltin = (builtin, label, unmodelled) => {
  const names = { __proto__: null };
  for (const name of unmodelled.split(/\s+/)) {
    if (name) names[name] = binding.refusingValue(`${label}.${name}`);
  }
  for (const name of Object.keys(builtin)) names[name] = builtin[name];
  return names;
};

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|('(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")/g;
const ASSIGNED = /(?<![\w$.])(?:module\.)?exports(?:\.([\w$]+)|\[['"]([^'"]+)['"]\])\s*=/g;
// A getter counts only if it does no more than return a variable or a member of one.
const DEFINED =
  /\bObject\.defineProperty\(\s*(?:module\.)?exports\s*,\s*['"]([^'"]+)['"]\s*,\s*\{\s*(?:enumerable\s*:\s*true\s*,\s*)?(?:value\s*:|get\s*(?::\s*function\s*[\w$]*\s*)?\(\)\s*\{\s*return\s+[\w$]+(?:\.[\w$]+|\[['"][^'"]*['"]\])?\s*;?\s*\}\s*,?\s*\})/g;
const LITERAL = /\bmodule\.exports\s*=\s*\{/g;
const REEXPORT = /(?:\bmodule\.exports\s*=|\.\.\.|\b__export(?:Star)?\()\s*require\(\s*['"]\./;

// Node reads an object literal for as long as its values are single words.
function* literalKeys(source, start) {
  const member = /\s*(?:\.\.\.[\w$]+|(?:([a-z_$][\w$]*)|['"]([^'"]*)['"](?=\s*:))(?:\s*:\s*[a-z_$][\w$]*|(?![\w$]|\s*:)\s*))(,?)/iy;
  member.lastIndex = start;
  for (let match; (match = member.exec(source)); ) {
    const [, word, quoted, comma] = match;
    if (word ?? quoted) yield word ?? quoted;
    if (!comma) return;
  }
}

// Node also finds them by looking at the source, before the file runs.
exports.ofCommonJs = (text) => {
  const source = text.replace(COMMENT_OR_STRING, '$1');
  if (REEXPORT.test(source)) binding.refuse('importing a CommonJS file that passes on the exports of another');
  const names = { __proto__: null };
  for (const [, word, quoted] of [...source.matchAll(ASSIGNED), ...source.matchAll(DEFINED)]) names[word ?? quoted] = undefined;
  for (const { 0: opening, index } of source.matchAll(LITERAL)) {
    for (const name of literalKeys(source, index + opening.length)) names[name] = undefined;
  }
  if (binding.profile.commonjs_exports_itself_by_name) names['module.exports'] = undefined;
  return names;
};
