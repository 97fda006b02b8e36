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
  const source = loop(items);
  try {
    while (source.accept(await source.request())) {
      const { value } = source.next();
      values.push(map ? await map.call(self, value, values.length) : value);
    }
  } catch (error) {
    // V8 closes the iterator even when next() failed, and can loop for ever if that fails too.
    source.return();
    try {
      if (!source.close()) throw error;
      await source.closing;
    } catch {
      binding.refuse('a failure of Array.fromAsync on an iterator that cannot be closed');
    }
    throw error;
  }
  return values;
};
