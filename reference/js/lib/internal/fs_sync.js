// The Sync forms of fs.

const args = require('internal/fs_arguments');
const { adopt, descriptorOf, perform, release } = require('internal/fs_request');

const onFd = (fd, request) => perform({ ...request, fd: descriptorOf(args.checkFd(fd)) });

function statPath(op, path, options) {
  const request = { ...args.statRequest(op, options), path: args.pathOf(path) };
  try {
    return perform(request);
  } catch (error) {
    if (options?.throwIfNoEntry !== false) throw error;
    // Node's versions disagree on whether a file in the middle of a path counts as no entry.
    if (error.code === 'ENOTDIR') binding.refuse('throwIfNoEntry on a path through a file');
    if (error.code !== 'ENOENT') throw error;
    return undefined;
  }
}

function write(fd, request) {
  if (fd !== 1 && fd !== 2) return onFd(fd, request);
  if (request.position >= 0) binding.refuse('writing to a position in stdout or stderr');
  const text = require('buffer').Buffer.from(request.data).toString();
  if (text.includes('\ufffd')) binding.refuse('writing part of a character to stdout or stderr');
  binding.write(fd, text);
  return request.data.length;
}

function writeWhole(file, data, options, defaultFlag) {
  const request = args.writeFileRequest(data, options, defaultFlag);
  if (args.isFd(file)) write(file, request);
  else perform(args.aim(request, file));
}

module.exports = {
  statSync: (path, options) => statPath('stat', path, options),
  lstatSync: (path, options) => statPath('lstat', path, options),
  fstatSync: (fd, options) => onFd(fd, args.statRequest('fstat', options)),
  readdirSync: (path, options) => perform(args.readdirRequest(path, options)),
  openSync: (path, flags, mode) => adopt(perform(args.openRequest(path, flags, mode))),
  writeFileSync: (file, data, options) => writeWhole(file, data, options, 'w'),
  appendFileSync: (file, data, options) => writeWhole(file, data, options, 'a'),

  accessSync(path, mode) {
    perform(args.accessRequest(path, mode));
  },

  existsSync(path) {
    try {
      perform(args.accessRequest(path));
      return true;
    } catch {
      return false;
    }
  },

  unlinkSync(path) {
    perform({ op: 'unlink', path: args.pathOf(path) });
  },

  closeSync(fd) {
    const descriptor = descriptorOf(args.checkFd(fd));
    release(fd, descriptor);
    perform({ op: 'close', fd: descriptor });
  },

  readSync(fd, buffer, ...rest) {
    const request = args.readRequest([buffer, rest[0], rest[1], rest[2]]);
    return request.length === 0 ? 0 : onFd(fd, request);
  },

  writeSync(fd, ...rest) {
    const plainText = rest.length === 1 && typeof rest[0] === 'string' && /^[\0-\x7f]*$/.test(rest[0]);
    if (!plainText || (fd !== 1 && fd !== 2)) return write(fd, args.writeRequest(rest));
    // Programs print this way, and need not pay for loading Buffer.
    binding.write(fd, rest[0]);
    return rest[0].length;
  },

  readFileSync(file, options) {
    const request = args.readFileRequest(options);
    const isText = request.encoding === 'utf8' || request.encoding === 'utf-8';
    request.skipsSize = isText && binding.profile.fs_sync_text_read_skips_size;
    return args.isFd(file) ? onFd(file, request) : perform(args.aim(request, file));
  },
};
