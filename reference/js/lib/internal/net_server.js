// net.Server. Whatever address it reports, it only ever listens on 127.0.0.1.
const EventEmitter = require('events');
const { refuseOptions } = require('internal/errors');
const { LOOPBACK, checkHost, familyOf, openedPorts, parseArguments, parsePort } = require('internal/net_arguments');
const { netError, socketError } = require('internal/net_errors');

const { nextTick, profile } = binding;
const tcp = binding.native('tcp');

const ANY_ADDRESS = '::';

class Server extends EventEmitter {
  #handle = null;
  #address = null;
  #connections = 0;
  #referenced = true;
  #listenCalls = 0;

  constructor(options, onConnection) {
    super();
    const listener = typeof options === 'function' ? options : onConnection;
    refuseOptions(options, 'net.Server', 'blockList highWaterMark');
    this.allowHalfOpen = options?.allowHalfOpen || false;
    this.pauseOnConnect = Boolean(options?.pauseOnConnect);
    this.noDelay = Boolean(options?.noDelay);
    if (typeof listener === 'function') this.on('connection', listener);
  }

  listen(...args) {
    const { options, callback } = parseArguments(args, 'server.listen');
    refuseOptions(options, 'server.listen', 'backlog fd handle ipv6Only path reusePort signal');
    if (this.listening) throw netError('ERR_SERVER_ALREADY_LISTEN');
    const port = parsePort('port' in options ? (options.port ?? 0) : undefined, 'server.listen');
    if (port > 0 && port < 1024) binding.refuse('server.listen on a privileged port');
    const { host } = options;
    const call = ++this.#listenCalls;
    if (callback) this.once('listening', callback);
    if (!host) {
      this.#bind(ANY_ADDRESS, port);
      return this;
    }
    checkHost(host, [LOOPBACK, 'localhost', '0.0.0.0', ANY_ADDRESS], 'server.listen');
    const resolved = (error, address) => {
      if (call === this.#listenCalls || !profile.close_cancels_listen) this.#bind(address, port);
    };
    // This is what dns.lookup does with a literal, without the cost of loading it.
    if (host === 'localhost') require('dns').lookup(host, { family: 4 }, resolved);
    else nextTick(resolved, null, host);
    return this;
  }

  #bind(address, port) {
    if (this.listening) binding.refuse('server.listen() while an earlier call is under way');
    const handle = tcp.openServer();
    const status = tcp.listen(handle, port);
    if (status < 0) {
      tcp.close(handle, false);
      nextTick(() => this.emit('error', socketError(status, 'listen', address, port)));
      return;
    }
    openedPorts.add(tcp.localPort(handle));
    tcp.setOwner(handle, { onConnection: (accepted) => this.#adopt(accepted) });
    tcp.setReferenced(handle, this.#referenced);
    this.#handle = handle;
    this.#address = address;
    nextTick(() => this.listening && this.emit('listening'));
  }

  #adopt(handle) {
    const { Socket } = require('internal/net_socket');
    const socket = new Socket({ allowHalfOpen: this.allowHalfOpen });
    const link = socket[require('internal/net_link').link];
    link.attach(handle);
    if (this.#address === ANY_ADDRESS) link.address = `::ffff:${LOOPBACK}`;
    if (this.pauseOnConnect) link.inbound.flowing = false;
    else link.inbound.read(0);
    if (this.noDelay) socket.setNoDelay();
    socket.server = this;
    this.#connections++;
    link.afterDestroy = () => {
      this.#connections--;
      this.#closeIfIdle();
    };
    this.emit('connection', socket);
  }

  close(callback) {
    this.#listenCalls++;
    if (typeof callback === 'function') {
      this.once('close', this.listening ? callback : () => callback(netError('ERR_SERVER_NOT_RUNNING')));
    }
    if (this.listening) tcp.close(this.#handle, false);
    this.#handle = null;
    this.#closeIfIdle();
    return this;
  }

  #closeIfIdle() {
    if (!this.listening && this.#connections === 0) nextTick(() => this.emit('close'));
  }

  address() {
    if (!this.listening) return null;
    return { address: this.#address, family: familyOf(this.#address), port: tcp.localPort(this.#handle) };
  }

  getConnections(callback) {
    nextTick(callback, null, this.#connections);
    return this;
  }

  get listening() {
    return this.#handle !== null;
  }

  set maxConnections(limit) {
    binding.refuse('server.maxConnections');
  }

  ref() {
    return this.#setReferenced(true);
  }

  unref() {
    return this.#setReferenced(false);
  }

  #setReferenced(referenced) {
    this.#referenced = referenced;
    if (this.listening) tcp.setReferenced(this.#handle, referenced);
    return this;
  }

  [Symbol.for('nodejs.rejection')](error, event, socket) {
    if (event === 'connection') socket.destroy(error);
    else this.emit('error', error);
  }
}

binding.guard(Server.prototype, 'server', '_connections _handle highWaterMark keepAlive keepAliveInitialDelay');

exports.Server = Server;
