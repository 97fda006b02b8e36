// The private side of a socket: it joins the two stream halves to the native handle, and holds
// what they share, which is how the socket ends.
const { Buffer } = require('buffer');
const { LOOPBACK, openedPorts } = require('internal/net_arguments');
const { netError, socketError } = require('internal/net_errors');
const { Inbound } = require('internal/net_readable');
const { Outbound } = require('internal/net_writable');

const { nextTick, profile } = binding;
const tcp = binding.native('tcp');

class Link {
  handle = null;
  address = LOOPBACK;
  highWaterMark = profile.socket_buffers_64_kib ? 65536 : 16384;
  reading = false;
  bytesRead = 0;
  errored = null;
  destroyed = false;
  destroyReported = false;
  noDelay = false;
  resets = false;
  idleTimer = null;
  afterShutdown = null;
  afterDestroy = null; // tells the server that accepted this socket

  constructor(socket) {
    this.socket = socket;
    this.inbound = new Inbound(socket, this);
    this.outbound = new Outbound(socket, this);
  }

  attach(handle) {
    this.handle = handle;
    tcp.setOwner(handle, this);
  }

  connect(port, host, selectsFamily) {
    const { socket } = this;
    const dial = () => {
      if (!socket.connecting) return;
      if (profile.connection_attempt_events) socket.emit('connectionAttempt', LOOPBACK, port, 4);
      if (this.destroyed) binding.refuse('destroying a socket from its connectionAttempt listener');
      if (!openedPorts.has(port)) binding.refuse('connecting to a port that the program did not open');
      this.remotePort = port;
      tcp.connect(this.handle, port);
    };
    this.attach(tcp.open());
    this.noteActivity();
    socket.connecting = true;
    if (host === LOOPBACK) {
      nextTick(dial);
      return;
    }
    require('dns').lookup(host, { family: 4 }, (error, address, family) => {
      if (socket.connecting || !selectsFamily) socket.emit('lookup', error, address, family, host);
      this.noteActivity();
      dial();
    });
  }

  onConnect(status) {
    const { socket } = this;
    if (this.destroyed) return;
    socket.connecting = false;
    if (status < 0) {
      const error = socketError(status, 'connect', LOOPBACK, this.remotePort);
      if (profile.connection_attempt_events) socket.emit('connectionAttemptFailed', LOOPBACK, this.remotePort, 4, error);
      socket.destroy(error);
      return;
    }
    this.noteActivity();
    if (this.noDelay) tcp.setNoDelay(this.handle, true);
    socket.emit('connect');
    socket.emit('ready');
    if (!socket.isPaused()) this.inbound.read(0);
  }

  startReading() {
    if (this.socket.pending) {
      this.socket.once('connect', () => this.startReading());
    } else if (!this.reading) {
      this.reading = true;
      tcp.setReading(this.handle, true);
    }
  }

  onData(arrayBuffer) {
    this.noteActivity();
    this.bytesRead += arrayBuffer.byteLength;
    if (this.inbound.receive(Buffer.from(arrayBuffer)) || this.destroyed) return;
    this.reading = false;
    tcp.setReading(this.handle, false);
  }

  // The status is 0 for an orderly end.
  onEnd(status) {
    this.noteActivity();
    if (status < 0) this.socket.destroy(socketError(status, 'read'));
    else this.inbound.receiveEnd();
  }

  afterEnd() {
    const { socket } = this;
    if (socket.writable && socket.allowHalfOpen === false) nextTick(() => socket.writable && socket.end());
    else if (this.outbound.finished) socket.destroy();
  }

  send(bytes, done) {
    const { socket } = this;
    if (socket.connecting) {
      const abandon = () => done(netError('ERR_SOCKET_CLOSED_BEFORE_CONNECTION'));
      socket.once('connect', () => {
        socket.off('close', abandon);
        this.send(bytes, done);
      });
      socket.once('close', abandon);
    } else if (this.handle === null) {
      done(netError('ERR_SOCKET_CLOSED'));
    } else {
      this.noteActivity();
      const status = tcp.write(this.handle, bytes);
      done(status < 0 ? socketError(status, 'write') : null);
    }
  }

  shutdown(done) {
    const { socket } = this;
    if (profile.unconnected_socket_can_finish ? socket.connecting : socket.pending) {
      socket.once('connect', () => this.shutdown(done));
      return;
    }
    this.afterShutdown = done;
    if (this.handle === null || tcp.shutdown(this.handle) < 0) done();
  }

  onShutdown() {
    this.afterShutdown();
  }

  afterFinish() {
    if (this.inbound.endEmitted) this.socket.destroy();
  }

  fail(error) {
    if (!this.destroyed) this.socket.destroy(error);
  }

  destroy(error, callback) {
    const { socket, handle } = this;
    this.outbound.beforeDestroy();
    this.errored ??= error;
    this.destroyed = true;
    this.closedByError = error !== null;
    this.handle = null;
    socket.connecting = false;
    binding.clearTimeout(this.idleTimer);
    if (handle !== null) tcp.close(handle, this.resets);
    callback?.(error);
    nextTick(() => {
      this.destroyReported = true;
      if (error) socket.emit('error', error);
    });
    if (handle === null) nextTick(() => socket.emit('close'));
    this.afterDestroy?.();
  }

  onClose() {
    this.socket.emit('close', this.closedByError);
  }

  noteActivity() {
    this.idleTimer?.refresh();
  }
}

module.exports = { Link, link: Symbol('link') };
