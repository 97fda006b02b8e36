// The receiving half of a socket: what Node's Readable does between a finished read and the
// events `data`, `readable` and `end`. Chunks only ever arrive from the loop, never from inside
// a request for more, which removes the synchronous paths of a general stream.
const { Buffer } = require('buffer');

const { nextTick, profile } = binding;

// Encodings whose chunks decode on their own, as long as no character is cut.
const ENCODINGS = { utf8: 'utf8', 'utf-8': 'utf8', latin1: 'latin1', binary: 'latin1', ascii: 'ascii', hex: 'hex' };

function endsInsideCharacter(bytes) {
  for (let back = 1; back <= 3 && back <= bytes.length; back++) {
    const byte = bytes[bytes.length - back];
    if (byte < 0x80) return false;
    if (byte >= 0xc0) return back < Math.clz32(~byte << 24);
  }
  return false;
}

class Inbound {
  chunks = [];
  length = 0;
  encoding = null;
  flowing = null; // null until the program has chosen between flowing and paused
  paused = null;
  requested = false; // more was asked of the handle and has not come yet
  ended = false;
  endEmitted = false;
  wantsReadable = false;
  readableQueued = false;
  resumeQueued = false;
  refillQueued = false;
  listensForReadable = false;

  // `link` is the socket's private side: the shared error state, startReading() and afterEnd().
  constructor(socket, link) {
    this.socket = socket;
    this.link = link;
    this.highWaterMark = link.highWaterMark;
  }

  // Returns whether there is room for more.
  receive(bytes) {
    if (this.link.errored) return false;
    this.requested = false;
    const chunk = this.decode(bytes);
    if (this.flowing && this.length === 0 && this.socket.listenerCount('data') > 0) {
      this.socket.emit('data', chunk);
    } else {
      this.chunks.push(chunk);
      this.length += chunk.length;
      if (this.wantsReadable) this.queueReadable();
    }
    this.queueRefill();
    return this.length < this.highWaterMark;
  }

  receiveEnd() {
    this.requested = false;
    this.ended = true;
    this.wantsReadable = false;
    this.readableQueued = true;
    this.emitReadable();
    this.read(0);
  }

  decode(bytes) {
    if (this.encoding === null) return bytes;
    if (this.encoding === 'utf8' && endsInsideCharacter(bytes)) {
      binding.refuse('a UTF-8 character split between socket reads');
    }
    return bytes.toString(this.encoding);
  }

  setEncoding(name) {
    const encoding = ENCODINGS[String(name ?? 'utf8').toLowerCase()];
    if (typeof encoding !== 'string') binding.refuse(`socket.setEncoding('${name}')`);
    const undecoded = this.encoding === null;
    this.encoding = encoding;
    if (this.length === 0) return;
    const text = undecoded ? this.decode(Buffer.concat(this.chunks)) : this.chunks.join('');
    this.chunks = [text];
    this.length = text.length;
  }

  available(size) {
    if (size <= 0 || this.length === 0) return 0;
    if (Number.isNaN(size)) {
      const oneChunk = this.flowing || (profile.read_returns_one_chunk && this.encoding === null);
      return oneChunk ? this.chunks[0].length : this.length;
    }
    if (size <= this.length) return size;
    return this.ended ? this.length : 0;
  }

  take(count) {
    const parts = [];
    this.length -= count;
    while (count > 0) {
      const head = this.chunks.shift();
      if (head.length > count) this.chunks.unshift(head.slice(count));
      parts.push(head.slice(0, count));
      count -= head.length;
    }
    return this.encoding === null ? Buffer.concat(parts) : parts.join('');
  }

  // A size of NaN means whatever is there; 0 only asks the handle for more.
  read(size) {
    if (size > this.highWaterMark) binding.refuse('socket.read() of more than the high-water mark');
    if (size !== 0) this.readableQueued = false;
    if (size === 0 && this.wantsReadable && (this.ended || this.length >= this.highWaterMark)) {
      if (this.length === 0) this.queueEnd();
      else this.queueReadable();
      return null;
    }
    const count = this.available(size);
    if (count === 0 && this.ended) {
      if (this.length === 0) this.queueEnd();
      return null;
    }
    if (this.wantsReadable || this.length - count < this.highWaterMark) this.request();
    const chunk = count > 0 ? this.take(count) : null;
    if (chunk === null && this.length <= this.highWaterMark) this.wantsReadable = true;
    if (this.length === 0) {
      if (!this.ended) this.wantsReadable = true;
      else if (size !== count) this.queueEnd();
    }
    if (chunk !== null && !this.link.destroyReported) this.socket.emit('data', chunk);
    return chunk;
  }

  request() {
    if (this.requested || this.ended || this.link.destroyed || this.link.errored) return;
    this.requested = true;
    this.link.startReading();
  }

  flow() {
    while (this.flowing && this.read(NaN) !== null);
  }

  queueReadable() {
    this.wantsReadable = false;
    if (this.readableQueued) return;
    this.readableQueued = true;
    nextTick(() => this.emitReadable());
  }

  emitReadable() {
    if (!this.link.destroyed && !this.link.errored && (this.length > 0 || this.ended)) {
      this.socket.emit('readable');
      this.readableQueued = false;
    }
    if (!this.flowing && !this.ended && this.length <= this.highWaterMark) this.wantsReadable = true;
    this.flow();
  }

  queueRefill() {
    if (this.refillQueued) return;
    this.refillQueued = true;
    nextTick(() => {
      if (!this.requested && !this.ended && this.length < this.highWaterMark) this.read(0);
      this.refillQueued = false;
    });
  }

  queueEnd() {
    if (this.endEmitted) return;
    nextTick(() => {
      if (this.endEmitted || this.link.errored || this.link.destroyReported) return;
      this.endEmitted = true;
      this.socket.emit('end');
      this.link.afterEnd();
    });
  }

  get ignoresFlowChanges() {
    return this.link.destroyed && (profile.destroyed_socket_ignores_pause || profile.destroyed_socket_ignored_pause_briefly);
  }

  pause() {
    if (this.ignoresFlowChanges) return;
    if (this.flowing !== false) {
      this.flowing = false;
      this.socket.emit('pause');
    }
    this.paused = true;
  }

  resume() {
    if (this.ignoresFlowChanges) return;
    if (!this.flowing) {
      this.flowing = !this.listensForReadable;
      if (!this.resumeQueued) nextTick(() => this.startFlow());
      this.resumeQueued = true;
    }
    this.paused = false;
  }

  startFlow() {
    if (!this.requested) this.read(0);
    this.resumeQueued = false;
    this.socket.emit('resume');
    this.flow();
    if (this.flowing && !this.requested) this.read(0);
  }

  listenerAdded(event) {
    if (event === 'data') {
      if (this.socket.listenerCount('readable') > 0) this.listensForReadable = true;
      if (this.flowing !== false) this.resume();
    } else if (event === 'readable' && !this.endEmitted && !this.listensForReadable) {
      this.listensForReadable = this.wantsReadable = true;
      this.flowing = this.readableQueued = false;
      if (this.length > 0) this.queueReadable();
      else if (!this.requested) nextTick(() => this.read(0));
    }
  }

  // From a tick, so that once('readable') may put its listener back first.
  readableListenerRemoved() {
    nextTick(() => {
      this.listensForReadable = this.socket.listenerCount('readable') > 0;
      if (this.resumeQueued && this.paused === false) this.flowing = true;
      else if (this.socket.listenerCount('data') > 0) this.resume();
      else if (!this.listensForReadable) this.flowing = null;
    });
  }
}

exports.Inbound = Inbound;
