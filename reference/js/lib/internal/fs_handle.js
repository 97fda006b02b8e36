// The FileHandle of fs/promises.

const EventEmitter = require('events');
const { abortError } = require('internal/errors');
const args = require('internal/fs_arguments');
const { promiseOf, rejectingThrows } = require('internal/fs_hops');
const { adopt, release } = require('internal/fs_request');

// For each handle: {descriptor, fd, users, closing, finishClose}. Being open counts as one user and
// so does each call in flight; the descriptor is closed when the last one leaves.
const states = new WeakMap();

const same = (value) => value;

function closeNow(state) {
  const request = { op: 'close', fd: state.descriptor };
  return promiseOf(request, () => release(state.fd, state.descriptor));
}

async function whileOpen(handle, syscall, start) {
  const state = states.get(handle);
  if (state.users === 0) throw Object.assign(new Error('file closed'), { code: 'EBADF', syscall });
  state.users += 1;
  try {
    return await rejectingThrows(() => start(state.descriptor));
  } finally {
    if (--state.users === 0) state.finishClose();
  }
}

// Async, like Node's readFile and writeFile, which return the promise of an inner function.
async function wholeOpenFile(handle, request, convert) {
  const { descriptor, users } = states.get(handle);
  if (users === 0) binding.refuse('passing a closed FileHandle to fs.promises');
  if (request.signal?.aborted) return Promise.reject(abortError(request.signal));
  if (request.data?.length === 0) return Promise.resolve();
  return promiseOf({ ...request, fd: descriptor }, convert);
}

class FileHandle extends EventEmitter {
  get fd() {
    const state = states.get(this);
    return state.users === 0 ? -1 : (state.fd ??= adopt(state.descriptor));
  }

  stat(options) {
    return whileOpen(this, 'fstat', (fd) =>
      promiseOf({ ...args.asyncStatRequest('fstat', options), fd }, same),
    );
  }

  read(...rest) {
    return whileOpen(this, 'read', (fd) => {
      const request = args.readRequest(rest);
      const resultOf = (bytesRead) => ({ __proto__: null, bytesRead, buffer: request.buffer });
      return request.length === 0 ? resultOf(0) : promiseOf({ ...request, fd }, resultOf);
    });
  }

  write(buffer, ...rest) {
    return whileOpen(this, 'write', (fd) => {
      const resultOf = (bytesWritten) => ({ __proto__: null, bytesWritten, buffer });
      if (buffer?.byteLength === 0) return resultOf(0);
      return promiseOf({ ...args.writeRequest([buffer, ...rest]), fd }, resultOf);
    });
  }

  readFile(options) {
    return whileOpen(this, 'readFile', () => wholeOpenFile(this, args.readFileRequest(options), same));
  }

  writeFile(data, options) {
    return whileOpen(this, 'writeFile', () =>
      wholeOpenFile(this, args.promisedWriteFileRequest(data, options)),
    );
  }

  appendFile(data, options) {
    return this.writeFile(data, options);
  }

  close = () => {
    const state = states.get(this);
    if (state.users === 0) return Promise.resolve();
    if (state.closing) return state.closing;
    if (--state.users === 0) {
      state.closing = closeNow(state);
    } else {
      state.closing = new Promise((resolve, reject) => {
        state.finishClose = () => closeNow(state).then(resolve, reject);
      });
    }
    this.emit('close');
    return state.closing;
  };
}

binding.guard(
  FileHandle.prototype,
  'FileHandle',
  'chmod chown createReadStream createWriteStream datasync getAsyncId readLines readableWebStream ' +
    'readv sync truncate utimes writev pull pullSync writer',
);

function handleOf(descriptor) {
  const handle = new FileHandle();
  states.set(handle, { descriptor, users: 1 });
  return handle;
}

module.exports = { handleOf, isHandle: (value) => states.has(value), wholeOpenFile };
