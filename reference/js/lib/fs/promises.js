// fs/promises. See internal/fs_hops for when each promise settles.

const { abortError } = require('internal/errors');
const args = require('internal/fs_arguments');
const { promiseOf, rejectingThrows } = require('internal/fs_hops');

const WRITE_CHUNK_BYTES = 512 * 1024;

const same = (value) => value;
const handles = () => require('internal/fs_handle');

// Makes a request of one system call from the arguments.
const oneCall = (build, convert) => rejectingThrows(() => promiseOf(build(), convert));

const statPath = (op, path, options) =>
  oneCall(() => ({ ...args.asyncStatRequest(op, options), path: args.pathOf(path) }), same);

function wholeFile(file, build, convert) {
  return rejectingThrows(() => {
    const request = build();
    if (typeof file === 'object' && handles().isHandle(file)) {
      return handles().wholeOpenFile(file, request, convert);
    }
    if (request.signal?.aborted) throw abortError(request.signal);
    // Otherwise it is the inner call of `open` that finds a bad path or flag.
    const checksItself =
      binding.profile.fs_whole_file_in_one_trip && !(request.data?.length > WRITE_CHUNK_BYTES);
    return rejectingThrows(() => promiseOf(args.aim(request, file), convert), checksItself ? 1 : 2);
  });
}

const writeWhole = (file, data, options, defaultFlag) =>
  wholeFile(file, () => args.promisedWriteFileRequest(data, options, defaultFlag));

module.exports = {
  stat: (path, options) => statPath('stat', path, options),
  lstat: (path, options) => statPath('lstat', path, options),
  access: (path, mode) => oneCall(() => args.accessRequest(path, mode)),
  readdir: (path, options) => oneCall(() => args.readdirRequest(path, options), same),
  unlink: (path) => oneCall(() => ({ op: 'unlink', path: args.pathOf(path) })),
  open: (path, flags, mode) =>
    oneCall(() => args.openRequest(path, flags, mode), handles().handleOf),
  readFile: (file, options) => wholeFile(file, () => args.readFileRequest(options), same),
  writeFile: (file, data, options) => writeWhole(file, data, options, 'w'),

  // Node's appendFile checks the options and returns writeFile's promise, at the same cost in hops.
  async appendFile(file, data, options) {
    return writeWhole(file, data, args.optionsOf(options), 'a');
  },

  get constants() {
    return require('internal/fs_constants');
  },
};

binding.guard(
  module.exports,
  'fs.promises',
  'chmod chown copyFile cp glob lchmod lchown link lutimes mkdir mkdtemp mkdtempDisposable mkstemp ' +
    'opendir readlink realpath rename rm rmdir statfs symlink truncate utimes watch',
);
