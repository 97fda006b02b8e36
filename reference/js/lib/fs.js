// fs: the callback forms.

const { abortError, refuseOptions, validateFunction } = require('internal/errors');
const args = require('internal/fs_arguments');
const { adopt, contentsOf, descriptorOf, release, submit } = require('internal/fs_request');

// Node leaves out the arguments that have no value.
function submitForValue(request, callback) {
  validateFunction(callback, 'cb');
  submit(request, (error, value) => (error ? callback(error) : callback(null, value)));
}

function submitForEffect(request, callback) {
  validateFunction(callback, 'cb');
  submit(request, (error) => callback(error));
}

const withFd = (fd, request) => ({ ...request, fd: descriptorOf(args.checkFd(fd)) });

// Splits (options, callback) where the options may be left out.
const optionsAndCallback = (options, callback) =>
  typeof options === 'function' ? [undefined, options] : [options, callback];

function statPath(op, path, ...rest) {
  const [options, callback] = optionsAndCallback(...rest);
  validateFunction(callback, 'cb');
  submitForValue({ ...args.asyncStatRequest(op, options), path: args.pathOf(path) }, callback);
}

// On a descriptor of the program's, a tick stands in for each of open and close, and Node loses
// any error on the way.
function readOpenFile(fd, request, callback) {
  refuseOptions(request, 'fs.readFile on a descriptor', 'signal');
  binding.nextTick(() =>
    submit(withFd(fd, request), (error, contents) => {
      binding.nextTick(callback, null, error ? contentsOf([], request.encoding) : contents);
    }),
  );
}

function writeWhole(file, data, options, callback, defaultFlag) {
  callback ||= options;
  validateFunction(callback, 'cb');
  const request = args.writeFileRequest(data, options, defaultFlag);
  if (request.signal?.aborted) callback(abortError(request.signal));
  else submitForEffect(args.isFd(file) ? withFd(file, request) : args.aim(request, file), callback);
}

function throwIfFailed(error) {
  if (error) throw error;
}

module.exports = {
  stat(path, options, callback) {
    statPath('stat', path, options, callback);
  },

  lstat(path, options, callback) {
    statPath('lstat', path, options, callback);
  },

  fstat(fd, ...rest) {
    const [options, callback] = optionsAndCallback(...rest);
    validateFunction(callback, 'cb');
    submitForValue(withFd(fd, args.asyncStatRequest('fstat', options)), callback);
  },

  access(path, ...rest) {
    const [mode, callback] = optionsAndCallback(...rest);
    submitForEffect(args.accessRequest(path, mode), callback);
  },

  readdir(path, ...rest) {
    const [options, callback] = optionsAndCallback(...rest);
    validateFunction(callback, 'cb');
    submitForValue(args.readdirRequest(path, options), callback);
  },

  unlink(path, callback) {
    validateFunction(callback, 'cb');
    submitForEffect({ op: 'unlink', path: args.pathOf(path) }, callback);
  },

  open(path, flags, mode, callback) {
    if (arguments.length < 3) [flags, callback] = [undefined, flags];
    else [mode, callback] = optionsAndCallback(mode, callback);
    const request = args.openRequest(path, flags, mode);
    validateFunction(callback, 'cb');
    submit(request, (error, opened) => (error ? callback(error) : callback(null, adopt(opened))));
  },

  close(fd, callback = throwIfFailed) {
    validateFunction(callback, 'cb');
    const request = withFd(fd, { op: 'close' });
    submit(request, (error) => {
      release(fd, request.fd);
      callback(error);
    });
  },

  read(fd, ...rest) {
    args.checkFd(fd);
    const callback = rest.length > 3 ? rest[4] : rest.pop();
    if (rest.length > 3) rest[2] |= 0;
    const request = args.readRequest(rest);
    validateFunction(callback, 'cb');
    const { buffer } = request;
    if (request.length === 0) binding.nextTick(() => callback(null, 0, buffer));
    else submit(withFd(fd, request), (error, count) => callback(error, count ?? 0, buffer));
  },

  write(fd, source, ...rest) {
    args.checkFd(fd);
    const callback = rest.pop();
    const request = args.writeRequest([source, ...rest]);
    validateFunction(callback, 'cb');
    submit(withFd(fd, request), (error, count) => callback(error, count ?? 0, source));
  },

  readFile(file, options, callback) {
    callback ||= options;
    validateFunction(callback, 'cb');
    const request = args.readFileRequest(options);
    if (args.isFd(file)) readOpenFile(file, request, callback);
    else if (request.signal?.aborted) callback(abortError(request.signal));
    else submitForValue(args.aim(request, file), callback);
  },

  writeFile(file, data, options, callback) {
    writeWhole(file, data, options, callback, 'w');
  },

  appendFile(file, data, options, callback) {
    writeWhole(file, data, options, callback, 'a');
  },

  ...require('internal/fs_sync'),

  get constants() {
    return require('internal/fs_constants');
  },

  get promises() {
    return require('fs/promises');
  },

  get Stats() {
    return require('internal/fs_stats').Stats;
  },

  get Dirent() {
    return require('internal/fs_stats').Dirent;
  },
};

const promisifyArgs = Symbol.for('refloop.promisifyArgs');
module.exports.read[promisifyArgs] = ['bytesRead', 'buffer'];
module.exports.write[promisifyArgs] = ['bytesWritten', 'buffer'];

const UNMODELLED_PAIRS =
  'chmod chown copyFile cp fchmod fchown fdatasync fsync ftruncate futimes glob lchmod lchown ' +
  'link lutimes mkdir mkdtemp mkstemp openAsBlob opendir readlink readv realpath rename rm rmdir ' +
  'statfs symlink truncate utimes writev';

binding.guard(
  module.exports,
  'fs',
  `${UNMODELLED_PAIRS} ${UNMODELLED_PAIRS.replaceAll(' ', 'Sync ')}Sync exists watch watchFile ` +
    'unwatchFile createReadStream createWriteStream mkdtempDisposableSync Dir ReadStream ' +
    'WriteStream FileReadStream FileWriteStream Utf8Stream F_OK R_OK W_OK X_OK',
);
