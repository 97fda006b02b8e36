// EventEmitter. Its listener lists are replaced rather than edited, so an emit in progress keeps its own.

const errors = () => require('internal/errors');
const helpers = () => require('internal/event_helpers');

const errorMonitor = Symbol('events.errorMonitor');
const rejectionHook = Symbol.for('nodejs.rejection');
const capturing = Symbol('kCapture');
const warnedLists = new WeakSet();
let defaultMaxListeners = 10;

function checkListener(listener) {
  if (typeof listener !== 'function') throw errors().invalidArgType('listener', 'function', listener);
}

function forgetListeners(emitter) {
  emitter._events = { __proto__: null };
  emitter._eventsCount = 0;
}

// A plain function, because older code inherits with `EventEmitter.call(this)`.
function EventEmitter(options) {
  if (this._events === undefined || this._events === Object.getPrototypeOf(this)._events) {
    forgetListeners(this);
  }
  this._maxListeners ||= undefined;
  if (options?.captureRejections) errors().validateBoolean(options.captureRejections, 'options.captureRejections');
  this[capturing] = options?.captureRejections || EventEmitter.prototype[capturing];
}

// A lone listener is stored without a list, as in Node, where JSON.stringify shows the difference.
function listOf(emitter, type) {
  const stored = emitter._events?.[type] ?? [];
  return typeof stored === 'function' ? [stored] : stored;
}

const unwrap = (entry) => entry.listener ?? entry;
const matches = (entry, listener) => entry === listener || entry.listener === listener;

function replaceList(emitter, type, list) {
  if (list.length > 1 && warnedLists.has(emitter._events[type])) warnedLists.add(list);
  emitter._eventsCount += (list.length > 0) - (emitter._events[type] !== undefined);
  if (list.length > 0) emitter._events[type] = list.length > 1 ? list : list[0];
  else delete emitter._events[type];
}

function add(emitter, type, listener, atFront) {
  checkListener(listener);
  if (emitter._events === undefined) forgetListeners(emitter);
  if (emitter._events.newListener) emitter.emit('newListener', type, unwrap(listener));
  const before = listOf(emitter, type);
  const list = atFront ? [listener, ...before] : [...before, listener];
  replaceList(emitter, type, list);
  const limit = emitter._maxListeners ?? defaultMaxListeners;
  if (limit > 0 && list.length > Math.max(limit, 1) && !warnedLists.has(list)) {
    warnedLists.add(list);
    helpers().warnOfLeak('EventEmitter', emitter, type, list.length, limit);
  }
  return emitter;
}

function wrapOnce(emitter, type, listener) {
  checkListener(listener);
  let spent = false;
  const wrapper = (...args) => {
    if (spent) return undefined;
    spent = true;
    emitter.removeListener(type, wrapper);
    return listener.apply(emitter, args);
  };
  wrapper.listener = listener;
  return wrapper;
}

function reportRejection(emitter, error, type, args) {
  if (typeof emitter[rejectionHook] === 'function') {
    emitter[rejectionHook](error, type, ...args);
    return;
  }
  // A rejecting 'error' listener must not feed itself.
  emitter[capturing] = false;
  try {
    emitter.emit('error', error);
  } finally {
    emitter[capturing] = true;
  }
}

function captureRejection(emitter, result, type, args) {
  try {
    const then = result?.then;
    if (typeof then !== 'function') return;
    then.call(result, undefined, (error) => binding.nextTick(reportRejection, emitter, error, type, args));
  } catch (error) {
    emitter.emit('error', error);
  }
}

function unhandledError(value) {
  if (value instanceof Error) return value;
  const shown = require('internal/format').inspect(value);
  return Object.assign(errors().coded(Error, 'ERR_UNHANDLED_ERROR', `Unhandled error. (${shown})`), { context: value });
}

const methods = {
  emit(type, ...args) {
    if (type === 'error') {
      if (this._events?.[errorMonitor]) this.emit(errorMonitor, ...args);
      if (!this._events?.error) throw unhandledError(args[0]);
    }
    const stored = this._events?.[type];
    if (stored === undefined) return false;
    const isLone = typeof stored === 'function';
    for (let left = isLone ? 1 : stored.length; left > 0; left--) {
      const listener = isLone ? stored : stored[stored.length - left];
      const result = listener.apply(this, args);
      if (result !== undefined && this[capturing]) captureRejection(this, result, type, args);
    }
    return true;
  },
  addListener(type, listener) {
    return add(this, type, listener, false);
  },
  prependListener(type, listener) {
    return add(this, type, listener, true);
  },
  once(type, listener) {
    this.on(type, wrapOnce(this, type, listener));
    return this;
  },
  prependOnceListener(type, listener) {
    this.prependListener(type, wrapOnce(this, type, listener));
    return this;
  },
  removeListener(type, listener) {
    checkListener(listener);
    const list = listOf(this, type);
    const index = list.findLastIndex((entry) => matches(entry, listener));
    if (index < 0) return this;
    replaceList(this, type, list.filter((_, i) => i !== index));
    const unwrapped = list.length === 1 || binding.profile.removal_unwraps_once_listeners;
    if (this._events.removeListener) this.emit('removeListener', type, unwrapped ? unwrap(list[index]) : listener);
    return this;
  },
  removeAllListeners(...types) {
    if (this._events === undefined) return this;
    const observed = this._events.removeListener !== undefined;
    if (types.length === 0) {
      if (observed) {
        const others = Reflect.ownKeys(this._events).filter((type) => type !== 'removeListener');
        for (const type of [...others, 'removeListener']) this.removeAllListeners(type);
      }
      forgetListeners(this);
    } else if (observed) {
      for (const entry of [...listOf(this, types[0])].reverse()) this.removeListener(types[0], entry);
    } else {
      replaceList(this, types[0], []);
    }
    return this;
  },
  listeners(type) {
    return listOf(this, type).map(unwrap);
  },
  rawListeners(type) {
    return [...listOf(this, type)];
  },
  listenerCount(type, listener) {
    const list = listOf(this, type);
    return (listener ? list.filter((entry) => matches(entry, listener)) : list).length;
  },
  eventNames() {
    return Reflect.ownKeys(this._events ?? {});
  },
  setMaxListeners(limit) {
    errors().validateNumber(limit, 'setMaxListeners', 0);
    this._maxListeners = limit;
    return this;
  },
  getMaxListeners() {
    return this._maxListeners ?? defaultMaxListeners;
  },
};

Object.assign(EventEmitter.prototype, methods, {
  on: methods.addListener,
  off: methods.removeListener,
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,
});
Object.defineProperties(EventEmitter.prototype, {
  [capturing]: { value: false, writable: true },
  // Node would print its own private fields.
  [Symbol.for('refloop.opaque')]: { value: true },
});

Object.assign(EventEmitter, { EventEmitter, errorMonitor, captureRejectionSymbol: rejectionHook, usingDomains: false });
for (const name of ['once', 'on', 'addAbortListener', 'getEventListeners', 'getMaxListeners', 'setMaxListeners', 'listenerCount']) {
  EventEmitter[name] = (...args) => helpers()[name](...args);
}
if (binding.profile.no_abort_helpers) delete EventEmitter.addAbortListener;
Object.defineProperties(EventEmitter, {
  defaultMaxListeners: {
    enumerable: true,
    get: () => defaultMaxListeners,
    set(limit) {
      errors().validateNumber(limit, 'defaultMaxListeners', 0);
      defaultMaxListeners = limit;
    },
  },
  captureRejections: {
    enumerable: true,
    get: () => EventEmitter.prototype[capturing],
    set(value) {
      errors().validateBoolean(value, 'EventEmitter.captureRejections');
      EventEmitter.prototype[capturing] = value;
    },
  },
});

module.exports = binding.guard(
  EventEmitter,
  'events',
  'EventEmitterAsyncResource init kMaxEventTargetListeners kMaxEventTargetListenersWarned',
);
