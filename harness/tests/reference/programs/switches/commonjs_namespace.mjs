import * as namespace from './commonjs_exports.cjs';

console.log(Object.keys(namespace));
