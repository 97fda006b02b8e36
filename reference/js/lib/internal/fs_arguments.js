// Checks the arguments of fs functions as Node does and builds requests from them. The callback,
// promise and Sync forms share these; they differ only in how a thrown error reaches the caller.

const errors = require('internal/errors');

const { invalidArgType, invalidArgValue, outOfRange, refuseOptions, validateInteger } = errors;
const buffers = () => require('buffer').Buffer;

const INT32_MAX = 2 ** 31 - 1;
const DEFAULT_READ_BYTES = 16384;
const NO_OPTIONS = Object.freeze({});

function pathOf(path) {
  if (typeof path !== 'string' && !(path instanceof Uint8Array)) {
    if (path?.href && path.protocol) binding.refuse('a URL as a file path');
    throw invalidArgType('path', ['string', 'Buffer', 'URL'], path);
  }
  const text = typeof path === 'string' ? path : buffers().from(path).toString();
  if (text.includes('\0')) {
    throw invalidArgValue('path', path, 'must be a string, Uint8Array, or URL without null bytes');
  }
  return text;
}

const isFd = (value) => typeof value === 'number' && value === (value | 0);

function checkFd(fd) {
  validateInteger(fd, 'fd', 0, INT32_MAX);
  return fd;
}

function optionsOf(options) {
  if (options === undefined || options === null || typeof options === 'function') return NO_OPTIONS;
  if (typeof options === 'string') options = { encoding: options };
  if (typeof options !== 'object') throw invalidArgType('options', ['string', 'Object'], options);
  const { encoding, signal } = options;
  if (encoding === 'buffer') binding.refuse("the encoding 'buffer' in fs");
  if (encoding && !buffers().isEncoding(encoding)) {
    throw invalidArgValue('encoding', encoding, 'is invalid encoding');
  }
  errors.validateAbortSignal(signal, 'options.signal');
  return options;
}

function flagsOf(flags) {
  if (flags === undefined || flags === null || flags === 'r') return 0;
  const c = require('internal/fs_constants');
  if (typeof flags === 'number') {
    validateInteger(flags, 'flags', -INT32_MAX - 1, INT32_MAX);
    const modelled = c.O_WRONLY | c.O_RDWR | c.O_CREAT | c.O_EXCL | c.O_TRUNC | c.O_APPEND | c.O_SYNC;
    if (flags & ~modelled || (flags & 3) === 3) binding.refuse(`opening with the flags ${flags}`);
    return flags;
  }
  if (typeof flags !== 'string' || !/^(rs?|sr|wx?|xw|a[xs]?|[xs]a)\+?$/.test(flags)) {
    throw invalidArgValue('flags', flags);
  }
  let number = flags.includes('+') ? c.O_RDWR : flags.includes('r') ? c.O_RDONLY : c.O_WRONLY;
  if (flags.includes('w')) number |= c.O_CREAT | c.O_TRUNC;
  if (flags.includes('a')) number |= c.O_CREAT | c.O_APPEND;
  if (flags.includes('x')) number |= c.O_EXCL;
  if (flags.includes('s')) number |= c.O_SYNC;
  return number;
}

function modeOf(mode) {
  mode ??= 0o666;
  if (typeof mode === 'string') {
    if (!/^[0-7]+$/.test(mode)) {
      throw invalidArgValue('mode', mode, 'must be a 32-bit unsigned integer or an octal string');
    }
    mode = parseInt(mode, 8);
  }
  validateInteger(mode, 'mode', 0, 2 ** 32 - 1);
  return mode & 0o7777;
}

const viewOf = (view, offset, length) => new Uint8Array(view.buffer, view.byteOffset + offset, length);

function bytesOf(data, name, encoding) {
  if (ArrayBuffer.isView(data)) return viewOf(data, 0, data.byteLength);
  if (typeof data !== 'string') {
    throw invalidArgType(name, ['string', 'Buffer', 'TypedArray', 'DataView'], data);
  }
  return buffers().from(data, encoding || 'utf8');
}

function statRequest(op, options) {
  if (options?.bigint) binding.refuse(`the bigint option of fs.${op}`);
  refuseOptions(options, `fs.${op}`, 'signal');
  return { op };
}

// Only the Sync forms have always had `throwIfNoEntry`.
function asyncStatRequest(op, options) {
  refuseOptions(options, `fs.${op}`, 'throwIfNoEntry');
  return statRequest(op, options);
}

function accessRequest(path, mode) {
  const request = { op: 'access', path: pathOf(path), mode: mode ?? 0 };
  validateInteger(request.mode, 'mode', 0, 7);
  return request;
}

function readdirRequest(path, options) {
  const { encoding, recursive, withFileTypes } = optionsOf(options);
  if (recursive) binding.refuse('the recursive option of fs.readdir');
  if (encoding && !/^utf-?8$/i.test(encoding)) binding.refuse('the encoding option of fs.readdir');
  return { op: 'readdir', path: pathOf(path), withFileTypes };
}

function openRequest(path, flags, mode) {
  return { op: 'open', path: pathOf(path), flags: flagsOf(flags), mode: modeOf(mode) };
}

// `args` is what follows the descriptor: (buffer, offset, length, position), (buffer, options),
// (options) or nothing. A request of length 0 must not be submitted.
function readRequest(args) {
  let [buffer, offset, length, position] = args;
  const bufferInOptions = args.length < 2 && typeof (buffer ?? NO_OPTIONS) === 'object' && !ArrayBuffer.isView(buffer);
  if (bufferInOptions) {
    offset = buffer;
    buffer = offset?.buffer ?? buffers().alloc(DEFAULT_READ_BYTES);
  }
  if (!ArrayBuffer.isView(buffer)) {
    throw invalidArgType('buffer', ['Buffer', 'TypedArray', 'DataView'], buffer);
  }
  if (offset !== null && typeof offset === 'object') ({ offset, length, position } = offset);
  offset ??= 0;
  validateInteger(offset, 'offset', 0);
  length = (length ?? buffer.byteLength - offset) | 0;
  position ??= -1;
  if (typeof position === 'bigint') position = Number(position);
  if (typeof position !== 'number') throw invalidArgType('position', ['integer', 'bigint'], position);
  validateInteger(position, 'position', -1);
  if (length === 0) return { length, buffer };
  if (buffer.byteLength === 0) throw invalidArgValue('buffer', buffer, 'is empty and cannot be written');
  if (length < 0) throw outOfRange('length', '>= 0', length);
  const room = buffer.byteLength - offset;
  if (length > room) throw outOfRange('length', `<= ${room}`, length);
  return { op: 'read', length, position, buffer, into: viewOf(buffer, offset, length) };
}

const writePosition = (position) => (Number.isSafeInteger(position) && position >= 0 ? position : -1);

// `args` is (buffer, offset, length, position), (buffer, options) or (string, position, encoding).
function writeRequest([source, offset, length, position]) {
  if (!ArrayBuffer.isView(source)) {
    const data = bytesOf(source, 'buffer', buffers().isEncoding(length) ? length : 'utf8');
    return { op: 'write', data, position: writePosition(offset) };
  }
  if (offset !== null && typeof offset === 'object') ({ offset, length, position } = offset);
  offset ??= 0;
  validateInteger(offset, 'offset', 0);
  const room = source.byteLength - offset;
  if (typeof length !== 'number') length = room;
  if (room < 0) throw outOfRange('offset', `<= ${source.byteLength}`, offset);
  if (length > room) throw outOfRange('length', `<= ${room}`, length);
  if (length < 0) throw outOfRange('length', '>= 0', length);
  validateInteger(length, 'length');
  const data = viewOf(source, offset, length);
  return { op: 'write', data, position: writePosition(position), borrowsData: true };
}

// The two whole-file requests are completed by `aim` or given an open descriptor.
function readFileRequest(options) {
  const { encoding, flag, signal } = optionsOf(options);
  refuseOptions(options, 'fs.readFile', 'buffer');
  return { op: 'readFile', encoding, signal, flag: flag || 'r' };
}

function writeFileRequest(source, options, defaultFlag) {
  const { encoding, flag, flush, mode, signal } = optionsOf(options);
  if (flush) binding.refuse('the flush option of fs.writeFile');
  const data = bytesOf(source, 'data', encoding);
  const borrowsData = typeof source !== 'string';
  return { op: 'writeFile', data, borrowsData, signal, mode, flag: flag || defaultFlag };
}

function promisedWriteFileRequest(source, options, defaultFlag) {
  const iterable = source?.[Symbol.iterator] ?? source?.[Symbol.asyncIterator];
  if (iterable && typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    binding.refuse('an iterable as the data of fs.promises.writeFile');
  }
  return writeFileRequest(source, options, defaultFlag);
}

function aim(request, path) {
  request.path = pathOf(path);
  request.flags = flagsOf(request.flag);
  request.mode = modeOf(request.mode);
  return request;
}

module.exports = {
  accessRequest,
  aim,
  asyncStatRequest,
  checkFd,
  isFd,
  openRequest,
  optionsOf,
  pathOf,
  promisedWriteFileRequest,
  readFileRequest,
  readRequest,
  readdirRequest,
  statRequest,
  writeFileRequest,
  writeRequest,
};
