// What stat and readdir report: fs.Stats and fs.Dirent.

const { S_IFMT, S_IFREG, S_IFDIR, S_IFLNK, S_IFBLK, S_IFCHR, S_IFIFO, S_IFSOCK } =
  require('internal/fs_constants');

const TYPE_TESTS = {
  isFile: S_IFREG,
  isDirectory: S_IFDIR,
  isSymbolicLink: S_IFLNK,
  isBlockDevice: S_IFBLK,
  isCharacterDevice: S_IFCHR,
  isFIFO: S_IFIFO,
  isSocket: S_IFSOCK,
};
const TIMES = ['atime', 'mtime', 'ctime', 'birthtime'];
const MACHINE_FIELDS = ['dev', 'nlink', 'uid', 'gid', 'rdev', 'blksize', 'ino', 'blocks'];
const SOME_TIME_MS = 1e12;

const types = new WeakMap();

class Stats {}
class Dirent {}

for (const Class of [Stats, Dirent]) {
  for (const [test, type] of Object.entries(TYPE_TESTS)) {
    Class.prototype[test] = function () {
      return types.get(this) === type;
    };
  }
  Class.prototype[Symbol.for('refloop.opaque')] = true;
}

for (const time of TIMES) {
  Object.defineProperty(Stats.prototype, time, {
    get() {
      return new Date(Math.round(this[`${time}Ms`]));
    },
  });
}

// Under the search, a field that we cannot know is all the same, then rises with each look, then
// falls, so that an output which prints or compares such fields is seen to depend on them.
let looks = 0;

function unknowable(field, scale) {
  const variant = binding.variation(`a file's ${field}`);
  looks += 1;
  return [scale, scale * 4 + looks, scale / 2 - looks][variant];
}

function defineUnknowable(stats, field, raw, scale) {
  let value = binding.simulated ? undefined : raw[field];
  Object.defineProperty(stats, field, {
    enumerable: true,
    get: () => (value ??= unknowable(field, scale)),
  });
}

exports.statsOf = (raw) => {
  const stats = new Stats();
  const type = raw.mode & S_IFMT;
  types.set(stats, type);
  stats.mode = raw.mode;
  if (type === S_IFDIR) defineUnknowable(stats, 'size', raw, 4096);
  else stats.size = raw.size;
  for (const field of MACHINE_FIELDS) defineUnknowable(stats, field, raw, 4096);
  for (const time of TIMES) defineUnknowable(stats, `${time}Ms`, raw, SOME_TIME_MS);
  return stats;
};

exports.direntsOf = (entries, parentPath) =>
  entries.map(([name, type]) => {
    const entry = Object.assign(new Dirent(), { name, parentPath });
    types.set(entry, type);
    return entry;
  });

binding.guard(Dirent.prototype, 'fs.Dirent', 'path');
Object.assign(exports, { Stats, Dirent });
