// Array.fromAsync, which QuickJS lacks.

const { loop } = require('internal/async_iteration');

exports.fromAsync = async (Class, items, map, self) => {
  if (map !== undefined && typeof map !== 'function') throw new TypeError('not a function');
  if (Class !== Array && Class !== undefined) binding.refuse('Array.fromAsync on another class');
  const values = [];
  if ((items[Symbol.asyncIterator] ?? items[Symbol.iterator] ?? undefined) === undefined) {
    for (let i = 0, { length } = items; i < length; i++) {
      const value = await items[i];
      values.push(map ? await map.call(self, value, i) : value);
    }
    return values;
  }
  const source = loop().open(items);
  while (source.accept(await source.request())) {
    const { value } = source.next();
    try {
      values.push(map ? await map.call(self, value, values.length) : value);
    } catch {
      binding.refuse('a failing map function of Array.fromAsync');
    }
  }
  return values;
};
