// process.stdout and process.stderr, as files or pipes with room.

const EventEmitter = require('events');

const errors = () => require('internal/errors');

function afterConsoleWrite() {}
const isProgramCallback = (callback) => callback !== undefined && callback !== afterConsoleWrite;

// An outcome is text, and could not hold part of a character.
function decode(chunk, encoding, fd) {
  const { Buffer } = require('buffer');
  const bytes = Buffer.from(chunk, encoding);
  const text = bytes.toString();
  if (fd === 1 && text.includes('\ufffd') && !bytes.equals(Buffer.from(text))) {
    binding.refuse('a write to stdout that is not whole UTF-8 characters');
  }
  return text;
}

// Node calls back from a tick, which consecutive writes with the same callback share until it, or
// any earlier tick of the stream, has run.
class Output extends EventEmitter {
  #batch;
  #missedTick = binding.loggedNatively;

  constructor(fd) {
    super();
    this.fd = fd;
    this.writable = true;
  }

  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') [encoding, callback] = [undefined, encoding];
    if (chunk === null) throw errors().coded(TypeError, 'ERR_STREAM_NULL_VALUES', 'May not write null values to stream');
    if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
      throw errors().invalidArgType('chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk);
    }
    const text = typeof chunk === 'string' && !encoding ? chunk : decode(chunk, encoding, this.fd);
    if (text.length >= 16384) binding.incomplete('a large write to stdout may have to wait for its reader');
    binding.write(this.fd, text);
    this.#callBack(typeof callback === 'function' ? callback : undefined);
    return true;
  }

  #callBack(callback) {
    if (callback === undefined && binding.profile.lean_stream_writes) return;
    if (this.#batch !== undefined && this.#batch.callback === callback) {
      if (this.#missedTick && isProgramCallback(callback)) {
        binding.incomplete('writes that share a callback follow a console.log whose tick was left out');
      }
      this.#batch.count++;
      return;
    }
    if (!isProgramCallback(callback) && !binding.namesStdio) {
      this.#batch = undefined;
      this.#missedTick = true;
      return;
    }
    const batch = { callback, count: 1 };
    this.#batch = batch;
    binding.nextTick(() => {
      this.#batch = undefined;
      while (batch.count-- > 0) callback?.(...(binding.profile.stream_callbacks_get_null ? [null] : []));
    });
  }
}

binding.guard(
  Output.prototype,
  'process.stdout',
  '_bytesDispatched _closeAfterHandlingError _connecting _destroy _final _getpeername _getsockname _hadError _handle ' +
    '_host _isStdio _onTimeout _parent _pendingData _pendingEncoding _read _readableState _reset _server _sockname _type ' +
    '_undestroy _unrefTimer _writableState _write _writeGeneric _writev address allowHalfOpen asIndexedPairs bufferSize ' +
    'bytesRead bytesWritten closed compose connect connecting cork destroy destroySoon destroyed drop end errored every ' +
    'filter find flatMap forEach getTypeOfService isPaused iterator localAddress localFamily localPort map pause pending ' +
    'pipe push read readable readableAborted readableBuffer readableDidRead readableEncoding readableEnded ' +
    'readableFlowing readableHighWaterMark readableLength readableObjectMode readyState reduce ref remoteAddress ' +
    'remoteFamily remotePort resetAndDestroy resume server setDefaultEncoding setEncoding setKeepAlive setNoDelay ' +
    'setTimeout setTypeOfService some take toArray uncork unpipe unref unshift wrap writableAborted writableBuffer ' +
    'writableCorked writableEnded writableFinished writableHighWaterMark writableLength writableNeedDrain ' +
    'writableObjectMode',
);

const stdout = new Output(1);
const stderr = new Output(2);

// From here on the console writes through these objects, since the program may wrap their write().
let filter = (text) => text;
binding.routeConsole((text) => stdout.write(filter(text), afterConsoleWrite));

module.exports = {
  filterConsole(replacement) {
    filter = replacement;
  },
  printToStderr: (text) => stderr.write(text, afterConsoleWrite),
  stderr,
  stdout,
};
