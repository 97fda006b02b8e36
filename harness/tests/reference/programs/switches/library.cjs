// One line for each way in which versions of Node differ in the language and the helper modules.
const assert = require('assert');
const events = require('events');
const timers = require('timers/promises');
const util = require('util');

let warnings = [];
process.on('warning', (warning) => warnings.push(warning));
async function warningsOf(action) {
  warnings = [];
  action();
  await timers.setImmediate();
  return warnings;
}
const eleven = (add) => Array.from({ length: 11 }, () => add(() => {}));

const probes = {
  async delegation() {
    let hops = 0;
    const count = () => ++hops < 20 && queueMicrotask(count);
    count();
    await (async function* () { yield* [1]; })().next();
    return hops;
  },
  async closing() {
    let closed = false;
    const source = { next: () => ({ value: Promise.reject() }), return: () => ({ done: (closed = true) }) };
    try {
      for await (const value of { [Symbol.iterator]: () => source }) return value;
    } catch {}
    return closed;
  },
  builtins: () => [[].toSorted, Promise.withResolvers, Array.fromAsync, Promise.try, new Map().getOrInsert].map(Boolean),
  helpers: () => [globalThis.CustomEvent, AbortSignal.any, events.addAbortListener].map(Boolean),
  currentTarget() {
    const event = new Event('a');
    new EventTarget().dispatchEvent(event);
    return event.currentTarget !== null;
  },
  async iterator() {
    const emitter = new events();
    const iterator = events.on(emitter, 'a', { close: ['b'] });
    emitter.emit('a');
    return [emitter.listenerCount('b'), await iterator.next()];
  },
  removal() {
    let removed;
    const listener = () => {};
    new events().on('removeListener', (_, fn) => (removed = fn)).on('a', () => {}).once('a', listener).emit('a');
    return removed === listener;
  },
  async leaks() {
    const [emitter, { signal }] = [new events(), new AbortController()];
    const [first] = await warningsOf(() => eleven((fn) => emitter.on('a', fn)));
    return [first.message, (await warningsOf(() => eleven((fn) => signal.addEventListener('abort', fn)))).length];
  },
  stoppedAbort() {
    const controller = new AbortController();
    controller.signal.onabort = (event) => event.stopImmediatePropagation();
    const waiting = timers.setImmediate('ran', controller);
    controller.abort();
    return waiting.catch((error) => error.name);
  },
  combinedSignals() {
    if (!AbortSignal.any) return [];
    const seen = [];
    const controller = new AbortController();
    const [first, second] = [1, 2].map(() => AbortSignal.any([controller.signal]));
    second.onabort = () => seen.push('second');
    first.onabort = () => seen.push('first');
    controller.signal.onabort = () => seen.push(first.aborted);
    controller.abort();
    return seen;
  },
  textDelay: () => timers.setTimeout('1', 'converted').catch((error) => error.code),
  promisify: async () => (await warningsOf(util.promisify(async () => {}))).length,
  async writes() {
    const seen = [];
    const callback = (...args) => seen.push(args);
    process.stdout.write('', callback);
    process.nextTick(() => seen.push('tick'));
    process.stdout.write('');
    process.stdout.write('', callback);
    await timers.setImmediate();
    return seen;
  },
  inspect: () => [{ [Symbol('key')]: 1 }, new (class SortedMap extends Map {})(), util.inspect(new Set([1, 2]), { maxArrayLength: 1 })],
  assertion: () => assert.rejects(async () => assert.equal(1, 2, 'own'), { message: 'own' }),
};

(async () => {
  for (const [name, probe] of Object.entries(probes)) console.log(name, await probe());
  const controller = new AbortController();
  timers.scheduler.wait(1, { ref: 'invalid', signal: controller.signal }).catch((error) => console.log('wait', error.code));
  controller.abort();
})();
