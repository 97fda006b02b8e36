// MessageChannel and its ports. When a message or a close is delivered is decided in C.
const { Event, NodeEventTarget, brand, createEvent, defineEventHandler, dispatch, listenerAdded, listenerRemoved } =
  require('internal/event_target');

const errors = () => require('internal/errors');
const natives = binding.native('port');

const fromChannel = Symbol('fromChannel');
let handleOf;

class MessageEvent extends Event {
  #data;
  #ports = Object.freeze([]);

  constructor(type, init) {
    super(type, init);
    errors().refuseOptions(init, 'MessageEvent', 'lastEventId origin ports source');
    this.#data = init?.data ?? null;
  }

  get data() { return this.#data; }
  get ports() { return this.#ports; }
  get origin() { return ''; }
  get lastEventId() { return ''; }
  get source() { return null; }
}

class MessagePortCloseEvent extends Event {}

class MessagePort extends NodeEventTarget {
  #handle;

  static {
    handleOf = (port) => (Object(port) === port && #handle in port ? port.#handle : undefined);
  }

  constructor(key, handle) {
    if (key !== fromChannel) throw errors().coded(TypeError, 'ERR_CONSTRUCT_CALL_INVALID', 'Constructor cannot be called');
    super();
    this.#handle = handle;
    natives.setOwner(handle, {
      onMessage: (value) => dispatch(this, 'message', value),
      onClose: () => this.dispatchEvent(new MessagePortCloseEvent('close')),
    });
  }

  postMessage(value, transfer) {
    if (arguments.length === 0) {
      throw errors().coded(TypeError, 'ERR_MISSING_ARGS', 'Not enough arguments to MessagePort.postMessage');
    }
    const plain = transfer === undefined && Object(value) !== value && typeof value !== 'symbol';
    const options = Array.isArray(transfer) ? { transfer } : transfer;
    const copy = plain ? value : require('internal/clone').structuredClone(value, options);
    return natives.post(this.#handle, copy);
  }

  start() {
    natives.setStarted(this.#handle, true);
  }

  close(callback) {
    if (typeof callback === 'function') this.once('close', callback);
    natives.close(this.#handle);
  }

  ref() {
    natives.setReferenced(this.#handle, true);
  }

  unref() {
    natives.setReferenced(this.#handle, false);
  }

  hasRef() {
    return natives.isReferenced(this.#handle);
  }

  [listenerAdded](count, type) {
    if (type !== 'message' || count !== 1) return;
    this.ref();
    natives.setStarted(this.#handle, true);
  }

  [listenerRemoved](count, type) {
    if (type !== 'message' || count !== 0) return;
    natives.setStarted(this.#handle, false);
    this.unref();
  }

  [createEvent](data, type) {
    return type === 'message' || type === 'messageerror' ? new MessageEvent(type, { data }) : super[createEvent](data, type);
  }
}
defineEventHandler(MessagePort.prototype, 'message');
defineEventHandler(MessagePort.prototype, 'messageerror');

class MessageChannel {
  constructor() {
    [this.port1, this.port2] = natives.openChannel().map((handle) => new MessagePort(fromChannel, handle));
  }
}
brand(MessageEvent);

// Node's string tags for these change between minor releases.
for (const { name, prototype } of [MessageChannel, MessagePort]) {
  Object.defineProperty(prototype, Symbol.toStringTag, { get: () => binding.refuse(`printing or cloning a ${name}`) });
}

function receiveMessageOnPort(port) {
  const handle = handleOf(port);
  if (handle === undefined) {
    throw errors().coded(TypeError, 'ERR_INVALID_ARG_TYPE', 'The "port" argument must be a MessagePort instance');
  }
  return natives.receive(handle);
}

module.exports = { MessageChannel, MessageEvent, MessagePort, receiveMessageOnPort };
