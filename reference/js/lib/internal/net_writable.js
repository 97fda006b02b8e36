// The sending half of a socket: what Node's Writable does between write() or end() and the
// callbacks, `drain` and `finish`.
const { Buffer } = require('buffer');
const { netError } = require('internal/net_errors');

const { nextTick, profile } = binding;

const SUCCESS = profile.stream_callbacks_get_null ? [null] : [];

function toPiece(chunk, encoding, callback) {
  if (chunk === null) throw netError('ERR_STREAM_NULL_VALUES');
  if (typeof chunk === 'string') {
    // The high-water mark counts a string's characters, not its bytes.
    return { bytes: Buffer.from(chunk, encoding || 'utf8'), length: chunk.length, callback };
  }
  if (chunk instanceof Uint8Array) return { bytes: chunk, length: chunk.length, callback };
  if (ArrayBuffer.isView(chunk)) binding.refuse(`socket.write() of a ${chunk.constructor.name}`);
  throw require('internal/errors').invalidArgType('chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk);
}

// Pieces that waited together go out in one system call.
function joinPieces(pieces) {
  if (pieces.length === 1) return pieces[0];
  const callbacks = pieces.map((piece) => piece.callback).filter(Boolean);
  return {
    bytes: Buffer.concat(pieces.map((piece) => piece.bytes)),
    length: pieces.reduce((sum, piece) => sum + piece.length, 0),
    callback: callbacks.length > 0 ? (error) => callbacks.forEach((callback) => callback(error)) : null,
  };
}

class Outbound {
  waiting = [];
  endCallbacks = [];
  length = 0;
  bytesAccepted = 0;
  corked = 0;
  writing = false;
  needsDrain = false;
  ending = false;
  shutdownAsked = false;
  finished = false;
  lastReport = null; // consecutive writes with one callback share a tick
  reportQueued = false;

  // `link` is the socket's private side: the shared error state, send(), shutdown(), afterFinish().
  constructor(socket, link) {
    this.socket = socket;
    this.link = link;
  }

  // Returns the error of a write that came too late, else whether the caller may go on writing.
  write(chunk, encoding, callback) {
    const piece = toPiece(chunk, encoding, typeof callback === 'function' ? callback : null);
    if (this.ending || this.link.destroyed) {
      const error = netError(this.ending ? 'ERR_STREAM_WRITE_AFTER_END' : 'ERR_STREAM_DESTROYED', 'write');
      if (piece.callback) nextTick(piece.callback, error);
      this.link.fail(error);
      return error;
    }
    this.length += piece.length;
    this.bytesAccepted += piece.bytes.length;
    const hadRoom = profile.lean_stream_writes || this.checkRoom();
    if (this.writing || this.corked > 0 || this.link.errored) this.waiting.push(piece);
    else this.send(piece);
    const hasRoom = profile.lean_stream_writes ? this.checkRoom() : hadRoom;
    return hasRoom && !this.link.errored && !this.link.destroyed;
  }

  checkRoom() {
    if (this.length < this.link.highWaterMark) return true;
    this.needsDrain = true;
    return false;
  }

  send(piece) {
    let inCall = true;
    this.writing = true;
    this.link.send(piece.bytes, (error) => {
      this.writing = false;
      this.length -= piece.length;
      if (error) {
        this.link.errored ??= error;
        if (inCall) nextTick(() => this.reportFailure(piece.callback, error));
        else this.reportFailure(piece.callback, error);
        return;
      }
      this.sendWaiting();
      if (inCall) this.queueReport(piece.callback);
      else this.report(piece.callback, 1);
    });
    inCall = false;
  }

  sendWaiting() {
    if (this.waiting.length === 0 || this.corked > 0 || this.link.destroyed) return;
    this.send(joinPieces(this.waiting.splice(0)));
  }

  queueReport(callback) {
    if (profile.lean_stream_writes && callback === null) {
      if (this.reportQueued || !this.needsDrain || this.length > 0) {
        this.shutdownIfDone();
      } else {
        this.reportQueued = true;
        nextTick(() => this.report(null, 1));
      }
    } else if (this.lastReport?.callback === callback) {
      this.lastReport.count++;
    } else {
      const report = { callback, count: 1 };
      this.lastReport = report;
      this.reportQueued = true;
      nextTick(() => {
        this.lastReport = null;
        this.report(callback, report.count);
      });
    }
  }

  report(callback, count) {
    this.reportQueued = false;
    if (this.needsDrain && this.length === 0 && !this.ending && !this.link.destroyed) {
      this.needsDrain = false;
      this.socket.emit('drain');
    }
    while (count-- > 0) callback?.(...SUCCESS);
    if (this.link.destroyed) this.failWaiting();
    this.shutdownIfDone();
  }

  reportFailure(callback, error) {
    callback?.(error);
    this.failWaiting();
    this.link.fail(error);
  }

  failWaiting() {
    if (this.writing) return;
    const reason = (method) => this.link.errored ?? netError('ERR_STREAM_DESTROYED', method);
    for (const { bytes, length, callback } of this.waiting) {
      this.length -= length;
      this.bytesAccepted -= bytes.length;
      callback?.(reason('write'));
    }
    for (const callback of this.endCallbacks.splice(0)) callback(reason('end'));
    this.waiting = [];
  }

  beforeDestroy() {
    if (!profile.destroy_fails_waiting_callbacks) return;
    if (this.waiting.length > 0 || this.endCallbacks.length > 0) nextTick(() => this.failWaiting());
  }

  uncork() {
    if (this.corked === 0) return;
    this.corked--;
    if (!this.writing) this.sendWaiting();
  }

  end(chunk, encoding, callback) {
    const written = chunk === null || chunk === undefined ? null : this.write(chunk, encoding);
    this.corked = Math.min(this.corked, 1);
    this.uncork();
    const error = written instanceof Error ? written : this.beginEnding();
    if (typeof callback !== 'function') return;
    const reason = error ?? (profile.lean_stream_writes ? this.link.errored : null);
    if (reason) nextTick(callback, reason);
    else this.endCallbacks.push(callback);
  }

  beginEnding() {
    if (!this.ending && !this.link.errored) {
      this.ending = true;
      this.shutdownIfDone();
      return null;
    }
    if (this.finished) return netError('ERR_STREAM_ALREADY_FINISHED', 'end');
    return this.link.destroyed ? netError('ERR_STREAM_DESTROYED', 'end') : null;
  }

  get flushed() {
    return this.ending && !this.writing && this.waiting.length === 0 && !this.link.destroyed && !this.link.errored;
  }

  shutdownIfDone() {
    if (this.shutdownAsked || !this.flushed) return;
    this.shutdownAsked = true;
    this.link.shutdown(() => {
      if (!this.flushed) return;
      this.socket.emit('prefinish');
      nextTick(() => this.finish());
    });
  }

  finish() {
    this.finished = true;
    for (const callback of this.endCallbacks.splice(0)) callback(...SUCCESS);
    this.socket.emit('finish');
    this.link.afterFinish();
  }
}

exports.Outbound = Outbound;
