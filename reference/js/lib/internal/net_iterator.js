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
    return this.socket.destroyed ? null : this.socket.read();
  }

  release() {
    const { socket } = this;
    if (!socket.destroyed) socket.destroy(socket.readable || socket.writable ? new AbortError() : null);
  }
}

async function* generate(socket) {
  const reader = new Reader(socket);
  try {
    for (;;) {
      const chunk = reader.read();
      if (chunk !== null) yield chunk;
      else if (reader.outcome) throw reader.outcome;
      else if (reader.outcome === null) return;
      else await reader.change();
    }
  } finally {
    reader.release();
  }
}

function iterateDirectly(socket) {
  let reader = null;
  let done = false;
  let waiting = false;

  function close() {
    if (!done) reader?.release();
    done = true;
  }

  function step(resolve, reject) {
    const chunk = reader.read();
    waiting = chunk === null && reader.outcome === undefined;
    if (waiting) {
      reader.change().then(() => step(resolve, reject));
      return;
    }
    if (chunk === null) close();
    if (chunk === null && reader.outcome) reject(reader.outcome);
    else resolve({ done, value: chunk ?? undefined });
  }

  function request(work) {
    if (waiting) binding.refuse("a second request to a socket's iterator before the first has settled");
    return new Promise(work);
  }

  return {
    next: () =>
      request((resolve, reject) => {
        if (done) return resolve({ done, value: undefined });
        reader ??= new Reader(socket);
        return step(resolve, reject);
      }),
    return: (value) =>
      request((resolve) => {
        close();
        resolve({ done, value });
      }),
    throw: () => binding.refuse("throw() on a socket's iterator"),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

exports.iterate = binding.profile.socket_iterator_without_generator ? iterateDirectly : generate;
