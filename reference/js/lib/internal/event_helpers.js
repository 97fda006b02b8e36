// The functions of `events` that take an EventEmitter or an EventTarget alike.

const EventEmitter = require('events');
const { abortError, invalidArgType, refuseOptions, ...check } = require('internal/errors');

const targets = () => require('internal/event_target');
const notAnEmitter = (value) => invalidArgType('emitter', ['EventEmitter', 'EventTarget'], value);

// Each of these returns the function that undoes it.
function listen(source, type, listener, once = false) {
  if (typeof source.on === 'function') {
    source[once ? 'once' : 'on'](type, listener);
    return () => source.removeListener(type, listener);
  }
  if (typeof source.addEventListener !== 'function') throw invalidArgType('emitter', 'EventEmitter', source);
  source.addEventListener(type, listener, { once, [targets().unstoppable]: once });
  return () => source.removeEventListener(type, listener);
}

const listenForAbort = (signal, listener) => listen(signal, 'abort', listener, true);

function signalOf(options) {
  check.validateObject(options, 'options');
  const { signal } = options;
  check.validateAbortSignal(signal, 'options.signal');
  if (signal?.aborted) throw abortError(signal);
  return signal;
}

// Being async and returning a promise gives Node's hop count.
async function once(source, type, options = {}) {
  const signal = signalOf(options);
  return new Promise((resolve, reject) => {
    const undo = [];
    const settleWith = (settle, value) => {
      for (const step of undo) step();
      settle(value);
    };
    undo.push(listen(source, type, (...args) => settleWith(resolve, args), true));
    if (type !== 'error' && typeof source.once === 'function') {
      undo.push(listen(source, 'error', (error) => settleWith(reject, error), true));
    }
    if (signal) undo.push(listenForAbort(signal, () => settleWith(reject, abortError(signal))));
  });
}

const AsyncIteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}).prototype);

const step = (value, done) => (binding.profile.events_on_done_first ? { done, value } : { value, done });

function on(source, type, options = {}) {
  const signal = signalOf(options);
  refuseOptions(options, 'events.on', 'highWaterMark highWatermark lowWaterMark lowWatermark');
  const backlog = [];
  const waiting = [];
  const undo = [];
  let failure;
  let open = true;

  function close() {
    open = false;
    while (undo.length > 0) undo.pop()();
    for (const reader of waiting.splice(0)) reader.resolve(step(undefined, true));
    return Promise.resolve(step(undefined, true));
  }

  function fail(error) {
    if (waiting.length > 0) waiting.shift().reject(error);
    else failure = error;
    close();
  }

  function deliver(...args) {
    if (waiting.length > 0) waiting.shift().resolve(step(args, false));
    else backlog.push(args);
  }

  undo.push(listen(source, type, deliver));
  if (type !== 'error' && typeof source.on === 'function') undo.push(listen(source, 'error', fail));
  if (!binding.profile.events_on_ignores_close) {
    for (const closing of options.close ?? []) undo.push(listen(source, closing, close));
  }
  if (signal) undo.push(listenForAbort(signal, () => fail(abortError(signal))));

  return {
    __proto__: AsyncIteratorPrototype,
    next() {
      if (backlog.length > 0) return Promise.resolve(step(backlog.shift(), false));
      if (failure) {
        const rejected = Promise.reject(failure);
        failure = undefined;
        return rejected;
      }
      return open ? new Promise((resolve, reject) => waiting.push({ resolve, reject })) : close();
    },
    return: close,
    throw(error) {
      if (!(error instanceof Error)) throw invalidArgType('EventEmitter.AsyncIterator', 'Error', error);
      if (binding.profile.events_on_ignores_close) binding.refuse('throw() on an events.on iterator in this version of Node');
      fail(error);
    },
  };
}

function addAbortListener(signal, listener) {
  check.validateAbortSignal(signal ?? null, 'signal');
  check.validateFunction(listener, 'listener');
  let undo;
  if (signal.aborted) binding.queueMicrotask(() => listener());
  else undo = listenForAbort(signal, listener);
  return { __proto__: null, [Symbol.for('nodejs.dispose')]: () => undo?.() };
}

function getEventListeners(source, type) {
  if (typeof source.listeners === 'function') return source.listeners(type);
  if (source instanceof targets().EventTarget) return targets().listenersOf(source, type);
  throw notAnEmitter(source);
}

function listenerCount(source, type) {
  return typeof source.listenerCount === 'function' ? source.listenerCount(type) : getEventListeners(source, type).length;
}

function getMaxListeners(source) {
  if (source instanceof targets().EventTarget) return targets().stateOf(source).limit;
  if (typeof source?.getMaxListeners === 'function') return source.getMaxListeners();
  throw notAnEmitter(source);
}

function setMaxListeners(limit = EventEmitter.defaultMaxListeners, ...sources) {
  check.validateNumber(limit, 'setMaxListeners', 0);
  if (sources.length === 0) EventEmitter.defaultMaxListeners = limit;
  for (const source of sources) {
    if (source instanceof targets().EventTarget) Object.assign(targets().stateOf(source), { limit, warned: false });
    else if (typeof source.setMaxListeners === 'function') source.setMaxListeners(limit);
    else throw invalidArgType('eventTargets', ['EventEmitter', 'EventTarget'], source);
  }
}

function warnOfLeak(kind, source, type, count, limit) {
  const isEmitter = kind === 'EventEmitter';
  const name = isEmitter ? `[${source.constructor.name}]` : source.constructor.name;
  const stated = binding.profile.leak_warning_omits_limit ? '' : `MaxListeners is ${limit}. `;
  const warning = new Error(
    `Possible ${kind} memory leak detected. ${count} ${String(type)} listeners added to ${name}. ` +
      `${stated}Use ${isEmitter ? 'emitter' : 'events'}.setMaxListeners() to increase limit`,
  );
  Object.assign(warning, { name: 'MaxListenersExceededWarning', [isEmitter ? 'emitter' : 'target']: source, type, count });
  binding.process.emitWarning(warning);
}

module.exports = {
  addAbortListener,
  getEventListeners,
  getMaxListeners,
  listenForAbort,
  listenerCount,
  on,
  once,
  setMaxListeners,
  warnOfLeak,
};
