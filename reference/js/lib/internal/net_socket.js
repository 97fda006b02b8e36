// net.Socket: the public face of a connection. Its behaviour is in net_link and the two halves.
const EventEmitter = require('events');
const { LOOPBACK, checkHost, familyOf, parseArguments, parsePort } = require('internal/net_arguments');
const { netError } = require('internal/net_errors');
const { Link, link } = require('internal/net_link');

const errors = require('internal/errors');
const tcp = binding.native('tcp');

const UNMODELLED_OPTIONS =
  'fd handle onread readable writable signal blockList encoding defaultEncoding highWaterMark readableHighWaterMark ' +
  'writableHighWaterMark objectMode readableObjectMode writableObjectMode captureRejections typeOfService';
const UNMODELLED_CONNECT_OPTIONS = 'path localAddress localPort hints lookup autoSelectFamily';

// Once the peer has ended a socket that is not half-open, a late write gets a friendlier error.
function rejectWriteAfterPeerEnded(socket, callback) {
  const error = Object.assign(new Error('This socket has been ended by the other party'), { code: 'EPIPE' });
  if (typeof callback === 'function') binding.nextTick(callback, error);
  socket.destroy(error);
  return false;
}

function setReferenced(socket, referenced) {
  const { handle } = socket[link];
  if (handle === null) socket.once('connect', () => setReferenced(socket, referenced));
  else tcp.setReferenced(handle, referenced);
  return socket;
}

class Socket extends EventEmitter {
  constructor(options) {
    super();
    if (typeof options === 'number') binding.refuse('net.Socket on a descriptor');
    errors.refuseOptions(options, 'net.Socket', UNMODELLED_OPTIONS);
    this.connecting = false;
    this.allowHalfOpen = Boolean(options?.allowHalfOpen);
    this.server = null;
    this[link] = new Link(this);
    this[link].noDelay = Boolean(options?.noDelay);
    this.on('end', () => {
      this[link].endedByPeer = !this.allowHalfOpen;
    });
  }

  connect(...args) {
    const { options, callback } = parseArguments(args, 'socket.connect');
    errors.refuseOptions(options, 'socket.connect', UNMODELLED_CONNECT_OPTIONS);
    if (this[link].handle !== null || this.destroyed || this.writableEnded) binding.refuse('connecting a used socket');
    if (![undefined, 0, 4].includes(options.family)) binding.refuse(`socket.connect with the family ${options.family}`);
    const host = options.host || 'localhost';
    checkHost(host, [LOOPBACK, 'localhost'], 'socket.connect');
    const port = parsePort(options.port, 'socket.connect');
    if (callback) this.once('connect', callback);
    this[link].connect(port, host, binding.profile.connect_selects_family && options.family !== 4);
    return this;
  }

  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') return this.write(chunk, null, encoding);
    if (this[link].endedByPeer && this.writableEnded) return rejectWriteAfterPeerEnded(this, callback);
    return this[link].outbound.write(chunk, encoding, callback) === true;
  }

  end(...args) {
    const at = args.slice(0, 3).findIndex((value) => typeof value === 'function');
    const [chunk, encoding] = at < 0 ? args : args.slice(0, at);
    this[link].outbound.end(chunk, encoding, args[at]);
    return this;
  }

  cork() {
    this[link].outbound.corked++;
  }

  uncork() {
    this[link].outbound.uncork();
  }

  destroy(error, callback) {
    const done = typeof callback === 'function' ? callback : null;
    if (this.destroyed) done?.();
    else this[link].destroy(error || null, done);
    return this;
  }

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', this.destroy);
  }

  resetAndDestroy() {
    const reset = () => {
      this[link].resets = true;
      this.destroy();
    };
    if (this[link].handle === null) this.destroy(netError('ERR_SOCKET_CLOSED'));
    else if (this.connecting) this.once('connect', reset);
    else reset();
    return this;
  }

  read(size) {
    return this[link].inbound.read(Number.isInteger(size) ? size : Number.parseInt(size, 10));
  }

  setEncoding(encoding) {
    this[link].inbound.setEncoding(encoding);
    return this;
  }

  pause() {
    this[link].inbound.pause();
    return this;
  }

  resume() {
    this[link].inbound.resume();
    return this;
  }

  isPaused() {
    return this[link].inbound.paused === true || this.readableFlowing === false;
  }

  pipe(destination, options) {
    if (!(destination instanceof Socket)) binding.refuse('socket.pipe() into anything but a socket');
    require('internal/net_pipe').pipe(this, destination, options?.end !== false);
    return destination;
  }

  [Symbol.asyncIterator]() {
    return require('internal/net_iterator').iterate(this);
  }

  on(event, listener) {
    super.on(event, listener);
    this[link].inbound.listenerAdded(event);
    return this;
  }

  removeListener(event, listener) {
    super.removeListener(event, listener);
    if (event === 'readable') this[link].inbound.readableListenerRemoved();
    return this;
  }

  removeAllListeners(...events) {
    super.removeAllListeners(...events);
    if (events[0] === undefined || events[0] === 'readable') this[link].inbound.readableListenerRemoved();
    return this;
  }

  setTimeout(delay, callback) {
    if (this.destroyed) return this;
    errors.validateNumber(delay, 'msecs');
    if (!(delay >= 0 && delay < 2 ** 31)) binding.refuse('socket.setTimeout() with a delay out of range');
    this.timeout = delay;
    binding.clearTimeout(this[link].idleTimer);
    if (delay > 0) this[link].idleTimer = binding.setTimeout(() => this.emit('timeout'), delay).unref();
    if (callback !== undefined) this[delay > 0 ? 'once' : 'off']('timeout', callback);
    return this;
  }

  setNoDelay(enable = true) {
    this[link].noDelay = Boolean(enable);
    if (this[link].handle !== null) tcp.setNoDelay(this[link].handle, this[link].noDelay);
    return this;
  }

  // Probes never fail on loopback, so they cannot be observed.
  setKeepAlive() {
    return this;
  }

  ref() {
    return setReferenced(this, true);
  }

  unref() {
    return setReferenced(this, false);
  }

  address() {
    const { handle, address } = this[link];
    const port = handle === null ? 0 : tcp.localPort(handle);
    return port === 0 ? {} : { address, family: familyOf(address), port };
  }

  get localAddress() { return this.address().address; }
  get localFamily() { return this.address().family; }
  get localPort() { return this.address().port; }
  get remoteAddress() { return this.#peer().address; }
  get remoteFamily() { return this.#peer().family; }
  get remotePort() { return this.#peer().port; }

  // Remembered from the first time that it is asked for, as the kernel forgets a closed peer.
  #peer() {
    const state = this[link];
    const port = state.peer || this.pending ? 0 : tcp.peerPort(state.handle);
    if (port > 0) state.peer = { address: state.address, family: familyOf(state.address), port };
    return state.peer ?? {};
  }

  get pending() { return this[link].handle === null || this.connecting; }
  get destroyed() { return this[link].destroyed; }
  get closed() { return this[link].destroyed; }
  get errored() { return this[link].errored; }
  get bytesRead() { return this[link].bytesRead; }
  get readable() { return !this.destroyed && !this.readableEnded; }
  get readableEncoding() { return this[link].inbound.encoding; }
  get readableEnded() { return this[link].inbound.endEmitted; }
  get readableFlowing() { return this[link].inbound.flowing; }
  get readableHighWaterMark() { return this[link].highWaterMark; }
  get readableLength() { return this[link].inbound.length; }
  get writable() { return !this.destroyed && !this.errored && !this.writableEnded; }
  get writableCorked() { return this[link].outbound.corked; }
  get writableEnded() { return this[link].outbound.ending; }
  get writableFinished() { return this[link].outbound.finished; }
  get writableHighWaterMark() { return this[link].highWaterMark; }
  get writableLength() { return this[link].outbound.length; }
  get writableNeedDrain() { return this[link].outbound.needsDrain && !this.destroyed && !this.writableEnded; }

  get bytesWritten() {
    if (this.errored || (this.destroyed && this.writableLength > 0)) binding.refuse('socket.bytesWritten after a failure');
    return this[link].outbound.bytesAccepted;
  }

  get readyState() {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  }
}
Socket.prototype.addListener = Socket.prototype.on;
Socket.prototype.off = Socket.prototype.removeListener;
Socket.prototype[Symbol.for('nodejs.rejection')] = Socket.prototype.destroy;

binding.guard(
  Socket.prototype,
  'socket',
  '_destroy _final _handle _read _readableState _server _write _writableState _writev asIndexedPairs ' +
    'autoSelectFamilyAttemptedAddresses bufferSize compose drop every filter find flatMap forEach getTypeOfService iterator map ' +
    'push readableAborted readableBuffer readableDidRead readableObjectMode reduce setDefaultEncoding setTypeOfService some take ' +
    'toArray unpipe unshift wrap writableAborted writableBuffer writableObjectMode',
);

exports.Socket = Socket;
