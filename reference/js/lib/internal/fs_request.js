// Hands a file request to C and turns its result into Node's values and errors.
// A request is {op, path or fd, flags, mode, position, length, data, signal, promised, skipsSize}.

const errors = require('internal/errors');

const native = binding.native('fs');

// Descriptors below this one belong to Node itself in a real process.
const FIRST_FD = 17;

// The driver's descriptor behind each number that the program holds. The program gets numbers of
// its own so that they are reused as in Node, and so that it can never close one of refloop's.
const descriptors = new Map();

function adopt(descriptor) {
  const variant = binding.variation('a file descriptor number');
  const step = variant === 2 ? -1 : 1;
  let fd = FIRST_FD + variant * 1000;
  while (descriptors.has(fd)) fd += step;
  descriptors.set(fd, descriptor);
  return fd;
}

function descriptorOf(fd) {
  if (fd < FIRST_FD) binding.refuse(`this use of file descriptor ${fd}`);
  return descriptors.get(fd) ?? -1;
}

function release(fd, descriptor) {
  if (descriptors.get(fd) === descriptor) descriptors.delete(fd);
}

function errorOf(request, errno, syscall, oneTrip) {
  if (errno === native.ABORTED) return errors.abortError(request.signal);
  const namesPath =
    !['read', 'write', 'fstat', 'close'].includes(syscall) ||
    (oneTrip && request.op === 'readFile');
  const extra = namesPath && request.path !== undefined ? { path: request.path } : undefined;
  return errors.systemError(errno, syscall, extra);
}

function contentsOf(bytes, encoding) {
  const buffer = require('buffer').Buffer.from(bytes);
  return encoding ? buffer.toString(encoding) : buffer;
}

function valueOf(request, raw) {
  switch (request.op) {
    case 'stat':
    case 'lstat':
    case 'fstat':
      return require('internal/fs_stats').statsOf(raw);
    case 'readdir':
      return request.withFileTypes
        ? require('internal/fs_stats').direntsOf(raw, request.path)
        : raw.map(([name]) => name);
    case 'read':
      request.into.set(new Uint8Array(raw));
      return raw.byteLength;
    case 'readFile':
      return contentsOf(raw, request.encoding);
    default:
      return raw;
  }
}

function settle(request, done) {
  return (errno, syscall, raw, oneTrip) => {
    if (errno === native.TOO_LARGE) binding.refuse('a file of more than 2 GiB');
    if (errno === 0) return done(null, valueOf(request, raw), syscall, oneTrip);
    return done(errorOf(request, errno, syscall, oneTrip), undefined, syscall, oneTrip);
  };
}

// Calls done(error or null, value, the system call that failed, whether it took one combined trip).
exports.submit = (request, done) => {
  if (binding.simulated && request.into) {
    done = require('internal/fs_sharing').watchRead(request.into, done);
  } else if (binding.simulated && request.borrowsData) {
    done = require('internal/fs_sharing').watchWrite(request.data, native.sameBytes, done);
  }
  native.submit(request, settle(request, done));
};

function throwOrReturn(error, value) {
  if (error) throw error;
  return value;
}

function omitsEmptyPath(op) {
  const { profile } = binding;
  return op === 'lstat' || op === 'readdir' ? profile.fs_lstat_and_readdir_omit_empty_path : profile.fs_sync_errors_omit_empty_path;
}

exports.perform = (request) => {
  const reported = request.path === '' && omitsEmptyPath(request.op) ? { ...request, path: undefined } : request;
  return native.perform(request, settle(reported, throwOrReturn));
};

Object.assign(exports, { adopt, contentsOf, descriptorOf, release });
