// An await on a branch that is not taken costs nothing, so a cache hit prints before its caller
// goes on.
// rule: await-hop
// features: promise
const cache = { hit: 'cached' };
async function lookUp(key) {
  console.log(key, cache[key] ?? (await 'fetched'));
}
lookUp('miss');
lookUp('hit');
console.log('script ends');
