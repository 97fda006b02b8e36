// import(). Node's hop count changes with almost every release, so the search tries the fewest, a typical number and
// very many, and a program whose output depends on the number gets an incomplete set.

const EXTRA_HOPS = [8, 0, 200];
const POOL_TRIPS = [4, 1, 12];
const FEWEST = 1;
const loaded = new Set();
const failures = new Set();

function tripsFor(specifier, variation) {
  if (!/^(\.|\/|file:)/.test(specifier) || loaded.has(specifier)) return 0;
  // Only the first CommonJS file waits, while Node compiles the lexer that finds its exports.
  if (specifier.endsWith('.cjs')) {
    return binding.profile.import_cjs_needs_loop && !binding.importsCommonjs ? POOL_TRIPS[variation] : 0;
  }
  if (!binding.profile.import_needs_loop) return 0;
  const mayBeCommonjs = !specifier.endsWith('.mjs');
  return mayBeCommonjs && variation === FEWEST ? 0 : POOL_TRIPS[variation];
}

// `engineImport` is an import() written in the calling file, which resolves relative names.
exports.load = (engineImport, specifier, options) =>
  new Promise((resolve, reject) => {
    const name = `${specifier}`;
    const variation = binding.variation('the hop count of import()');
    const later = (step) => binding.afterHops(EXTRA_HOPS[variation], step);
    const succeed = (namespace) => {
      loaded.add(name);
      later(() => resolve(namespace));
    };
    const fail = (error) => {
      // QuickJS also leaves a promise of its own rejected with the error of a module's body.
      if (!failures.has(error)) binding.forgetRejection(error);
      failures.add(error);
      later(() => reject(error));
    };
    const start = () => later(() => engineImport(name, options).then(succeed, fail));
    const trips = tripsFor(name, variation);
    if (trips > 0) binding.poolTrips(trips, start);
    else start();
  });
