// Completing objects that the program may already have changed.

const plainProperty = (value) => ({ value, writable: true, enumerable: true, configurable: true });

exports.addMissing = (object, members) => {
  for (const [name, value] of Object.entries(members)) {
    if (!Object.hasOwn(object, name)) Object.defineProperty(object, name, plainProperty(value));
  }
};

// Each member is made by its function when it is first read.
exports.addLazily = (object, makers, isEnumerable = () => true) => {
  for (const [name, make] of Object.entries(makers)) {
    if (Object.hasOwn(object, name)) continue;
    const enumerable = isEnumerable(name);
    const set = (value) => Object.defineProperty(object, name, { value, writable: true, enumerable, configurable: true });
    Object.defineProperty(object, name, { get: () => set(make())[name], set, enumerable, configurable: true });
  }
};
