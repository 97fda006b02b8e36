// Event and EventTarget, and the variant with on() and once() that ports extend.

const errors = () => require('internal/errors');

const opaque = Symbol.for('refloop.opaque');
// A listener option: run even after stopImmediatePropagation(), as Node's own abort listeners do.
const unstoppable = Symbol('unstoppable');
// Methods that a subclass may override.
const listenerAdded = Symbol('listenerAdded');
const listenerRemoved = Symbol('listenerRemoved');
const createEvent = Symbol('createEvent');

let flagsOf;
let stateOf;

class Event {
  #flags;

  static {
    flagsOf = (event) => event.#flags;
  }

  constructor(type, options) {
    if (arguments.length === 0) throw errors().missingArgs('type');
    if (options !== undefined && options !== null) errors().validateObject(options, 'options');
    const { bubbles, cancelable, composed } = options ?? {};
    this.#flags = { type: `${type}`, bubbles: !!bubbles, cancelable: !!cancelable, composed: !!composed, target: null };
  }

  get type() { return this.#flags.type; }
  get bubbles() { return this.#flags.bubbles; }
  get cancelable() { return this.#flags.cancelable; }
  get composed() { return this.#flags.composed; }
  get target() { return this.#flags.target; }
  get srcElement() { return this.#flags.target; }
  get currentTarget() { return this.#flags.dispatching || binding.profile.event_keeps_current_target ? this.target : null; }
  get eventPhase() { return this.#flags.dispatching ? Event.AT_TARGET : Event.NONE; }
  get defaultPrevented() { return !!this.#flags.prevented; }
  get cancelBubble() { return !!this.#flags.contained; }
  get isTrusted() { return !!this.#flags.trusted; }

  composedPath() {
    return this.#flags.dispatching ? [this.#flags.target] : [];
  }

  preventDefault() {
    if (this.#flags.passive) binding.refuse('preventDefault() in a passive listener');
    this.#flags.prevented = this.#flags.cancelable;
  }

  stopPropagation() {
    this.#flags.contained = true;
  }

  stopImmediatePropagation() {
    this.#flags.contained = this.#flags.stopped = true;
  }
}
Object.assign(Event, { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 });
binding.guard(Event.prototype, 'Event', 'initEvent returnValue timeStamp');

class CustomEvent extends Event {
  #detail;

  constructor(...args) {
    super(...args);
    this.#detail = args[1]?.detail ?? null;
  }

  get detail() { return this.#detail; }
}

// The listeners of one type form a chain, not a copied list: Node reaches a listener that is added during a dispatch,
// unless the last one adds it.
function chainOf(target, type) {
  const { chains } = stateOf(target);
  if (!chains.has(type)) chains.set(type, { size: 0, next: undefined });
  return chains.get(type);
}

function linksOf(target, type) {
  const links = [];
  for (let link = stateOf(target).chains.get(type)?.next; link; link = link.next) links.push(link);
  return links;
}

const findLink = (target, type, listener, capture) =>
  linksOf(target, type).find((link) => link.listener === listener && link.capture === capture);

function unlink(target, type, link) {
  link.removed = true;
  link.previous.next = link.next;
  if (link.next) link.next.previous = link.previous;
  link.chain.size--;
  target[listenerRemoved](link.chain.size, type);
}

function isListener(listener) {
  if (listener === undefined || listener === null) return false;
  if (Object(listener) !== listener) throw errors().invalidArgType('listener', 'EventListener', listener);
  return true;
}

function addLink(target, type, listener, options, nodeStyle) {
  const { signal, once, passive } = options;
  const capture = !!options.capture;
  if (signal !== undefined) {
    errors().validateAbortSignal(signal, 'options.signal');
    if (signal.aborted) return;
    const remove = () => target.removeEventListener(type, listener, { capture });
    signal.addEventListener('abort', remove, { once: true, [unstoppable]: true });
  }
  if (!isListener(listener)) binding.refuse('addEventListener without a listener');
  if (findLink(target, type, listener, capture)) return;
  const chain = chainOf(target, type);
  const previous = linksOf(target, type).at(-1) ?? chain;
  const persists = options[unstoppable] && !binding.profile.abort_listeners_can_be_stopped;
  previous.next = { chain, previous, listener, capture, once, passive, nodeStyle, persists };
  chain.size++;
  const state = stateOf(target);
  if (state.limit > 0 && chain.size > state.limit && !state.warned) {
    state.warned = true;
    require('internal/event_helpers').warnOfLeak('EventTarget', target, type, chain.size, state.limit);
  }
  target[listenerAdded](chain.size, type);
}

function throwFromTick(error) {
  binding.nextTick(() => {
    throw error;
  });
}

// An object's handleEvent is awaited, so its throw arrives hops later than a function's.
async function callHandleEvent(listener, argument) {
  if (listener.handleEvent) await listener.handleEvent(argument);
}

// Node-style listeners get `value`. The others get `event`, which is made on demand if it is not given.
function dispatch(target, type, value, event) {
  const begin = () => Object.assign(flagsOf(event), { target, dispatching: true });
  let flags = event && begin();
  for (let link = stateOf(target).chains.get(type)?.next, next; link; link = next) {
    next = link.next;
    if (link.removed || (flags?.stopped && !link.persists)) continue;
    if (link.once) unlink(target, type, link);
    try {
      if (!link.nodeStyle && !event) {
        event = target[createEvent](value, type);
        flags = begin();
      }
      if (flags) flags.passive = link.passive;
      const { listener } = link;
      const argument = link.nodeStyle ? value : event;
      const result = typeof listener === 'function' ? listener.call(target, argument) : callHandleEvent(listener, argument);
      // Node forgets the dispatch after the first listener, so later ones see no currentTarget.
      if (!link.nodeStyle) flags.dispatching = false;
      const then = result?.then;
      if (typeof then === 'function') then.call(result, undefined, throwFromTick);
    } catch (error) {
      throwFromTick(error);
    }
  }
  if (flags) flags.dispatching = flags.passive = false;
}

class EventTarget {
  #state = { chains: new Map(), handlers: new Map(), limit: require('events').defaultMaxListeners, warned: false };

  static {
    stateOf = (target) => target.#state;
  }

  addEventListener(type, listener, options) {
    if (arguments.length < 2) throw errors().missingArgs('type', 'listener');
    addLink(this, `${type}`, listener, typeof options === 'boolean' ? { capture: options } : (options ?? {}), false);
  }

  removeEventListener(type, listener, options) {
    if (arguments.length < 2) throw errors().missingArgs('type', 'listener');
    const link = isListener(listener) && findLink(this, `${type}`, listener, options?.capture === true);
    if (link) unlink(this, `${type}`, link);
  }

  dispatchEvent(event) {
    if (arguments.length === 0) throw errors().missingArgs('event');
    if (!(event instanceof Event)) throw errors().invalidArgType('event', 'Event', event);
    if (flagsOf(event).dispatching) {
      throw errors().coded(Error, 'ERR_EVENT_RECURSION', `The event "${event.type}" is already being dispatched`);
    }
    dispatch(this, event.type, event, event);
    return !event.defaultPrevented;
  }

  [listenerAdded]() {}

  [listenerRemoved]() {}

  [createEvent](detail, type) {
    return new CustomEvent(type, { detail });
  }
}

class NodeEventTarget extends EventTarget {
  on(type, listener) {
    addLink(this, `${type}`, listener, {}, true);
    return this;
  }

  once(type, listener) {
    addLink(this, `${type}`, listener, { once: true }, true);
    return this;
  }

  off(type, listener, options) {
    this.removeEventListener(type, listener, options);
    return this;
  }

  emit(type, value) {
    errors().validateString(type, 'type');
    const heard = this.listenerCount(type) > 0;
    dispatch(this, type, value);
    return heard;
  }

  // As in Node, this tells no hook, so a port stays referenced.
  removeAllListeners(type) {
    if (type === undefined) stateOf(this).chains.clear();
    else stateOf(this).chains.delete(`${type}`);
    return this;
  }

  listenerCount(type) {
    return stateOf(this).chains.get(`${type}`)?.size ?? 0;
  }

  eventNames() {
    return [...stateOf(this).chains.keys()].filter((type) => this.listenerCount(type) > 0);
  }

  getMaxListeners() {
    return stateOf(this).limit;
  }

  setMaxListeners(limit) {
    require('events').setMaxListeners(limit, this);
  }
}
NodeEventTarget.prototype.addListener = NodeEventTarget.prototype.on;
NodeEventTarget.prototype.removeListener = NodeEventTarget.prototype.off;

// Defines `on<type>`. It keeps the place among the listeners that its first assignment gave it.
function defineEventHandler(prototype, type) {
  Object.defineProperty(prototype, `on${type}`, {
    configurable: true,
    enumerable: true,
    get() {
      return stateOf(this).handlers.get(type) ?? null;
    },
    set(handler) {
      const { handlers } = stateOf(this);
      const first = !handlers.has(type);
      const before = handlers.get(type);
      handlers.set(type, handler);
      if (first) {
        this.addEventListener(type, (event) => {
          const current = handlers.get(type);
          return typeof current === 'function' ? current.call(this, event) : undefined;
        });
        return;
      }
      const chain = stateOf(this).chains.get(type);
      if (chain === undefined) binding.refuse(`setting on${type} again after removeAllListeners`);
      if (typeof before === 'function') this[listenerRemoved](--chain.size, type);
      if (typeof handler === 'function') this[listenerAdded](++chain.size, type);
    },
  });
}

// Gives a class its string tag, and keeps inspect from printing its instances unlike Node.
function brand(Class) {
  Object.defineProperties(Class.prototype, {
    [Symbol.toStringTag]: { value: Class.name, configurable: true },
    [opaque]: { value: true },
  });
}
[Event, CustomEvent, EventTarget].forEach(brand);

function trust(event) {
  flagsOf(event).trusted = true;
  return event;
}

module.exports = {
  CustomEvent,
  Event,
  EventTarget,
  NodeEventTarget,
  brand,
  createEvent,
  defineEventHandler,
  dispatch,
  listenerAdded,
  listenerRemoved,
  listenersOf: (target, type) => linksOf(target, type).map((link) => link.listener),
  stateOf,
  trust,
  unstoppable,
};
