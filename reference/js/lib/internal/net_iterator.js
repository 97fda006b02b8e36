// `for await (const chunk of socket)`. Node has had two iterators, which take different numbers of
// promise hops: an async generator, then plain functions.
const { AbortError } = require('internal/errors');
const { netError } = require('internal/net_errors');
const { link } = require('internal/net_link');

// Follows a socket for one loop. `outcome` is undefined while it is open, then null or an error.
class Reader {
  outcome = undefined;
  wake = null;

  constructor(socket) {
    this.socket = socket;
    const settle = (error) => {
      if (this.outcome !== undefined) return;
      this.outcome = error;
      this.notify();
    };
    socket.on('readable', () => this.notify());
    socket.on('end', () => settle(null)).on('error', settle);
    socket.on('close', () => settle(this.closingError()));
    if (!socket.readable) binding.nextTick(() => settle(this.closingError()));
  }

  closingError() {
    const { errored, inbound } = this.socket[link];
    return errored ?? (inbound.ended && inbound.length === 0 ? null : netError('ERR_STREAM_PREMATURE_CLOSE'));
  }

  notify() {
    this.wake?.();
    this.wake = null;
  }

  change() {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  read() {
    try {
      return this.socket.destroyed ? null : this.socket.read();
    } catch {
      return binding.refuse('a data listener that throws during for await over its socket');
    }
  }

  release() {
    const { socket } = this;
    if (!socket.destroyed) socket.destroy(socket.readable || socket.writable ? new AbortError() : null);
  }
}

exports.iterate = function iterate(socket) {
  let reader = null;
  let done = false;
  let busy = false;

  function close() {
    if (!done) reader?.release();
    done = true;
  }

  // A generator awaits what it yields, and what it is told to return.
  function afterAwait(action) {
    busy = true;
    binding.afterHops(binding.profile.socket_iterator_without_generator ? 0 : 1, () => {
      busy = false;
      action();
    });
  }

  function step(resolve, reject) {
    if (!done) reader ??= new Reader(socket);
    const chunk = done ? null : reader.read();
    busy = !done && chunk === null && reader.outcome === undefined;
    if (busy) {
      reader.change().then(() => step(resolve, reject));
    } else if (chunk !== null) {
      afterAwait(() => resolve({ value: chunk, done: false }));
    } else {
      const error = !done && reader.outcome;
      close();
      if (error) reject(error);
      else resolve({ value: undefined, done });
    }
  }

  function leave(value, resolve) {
    afterAwait(() => {
      close();
      resolve({ value, done });
    });
  }

  function request(work) {
    if (busy) binding.refuse("a second request to a socket's iterator before the first has settled");
    return new Promise(work);
  }

  return {
    next: () => request(step),
    return: (value) => request((resolve) => leave(value, resolve)),
    throw: () => binding.refuse("throw() on a socket's iterator"),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
};
