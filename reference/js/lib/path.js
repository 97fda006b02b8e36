// POSIX paths.

function checked(path, name = 'path') {
  if (typeof path !== 'string') throw require('internal/errors').invalidArgType(name, 'string', path);
  return path;
}

const isAbsolute = (path) => checked(path).startsWith('/');

function segmentsOf(path) {
  const segments = [];
  for (const segment of path.split('/')) {
    if (segment === '' || segment === '.') continue;
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '..' || !isAbsolute(path)) segments.push(segment);
  }
  return segments;
}

function normalize(path) {
  const root = isAbsolute(path) ? '/' : '';
  const normal = `${root}${segmentsOf(path).join('/')}` || '.';
  return path.endsWith('/') && normal !== '/' ? `${normal}/` : normal;
}

const join = (...paths) => normalize(paths.filter((path) => checked(path) !== '').join('/'));

function resolve(...paths) {
  const start = paths.findLastIndex((path, i) => isAbsolute(checked(path, `paths[${i}]`)));
  return `/${segmentsOf((start < 0 ? [binding.cwd(), ...paths] : paths.slice(start)).join('/')).join('/')}`;
}

function relative(from, to) {
  const [source, target] = [checked(from, 'from'), checked(to, 'to')].map((path) => segmentsOf(resolve(path)));
  let shared = 0;
  while (shared < source.length && source[shared] === target[shared]) shared++;
  return [...source.slice(shared).fill('..'), ...target.slice(shared)].join('/');
}

function dirname(path) {
  const trimmed = checked(path).replace(/\/+$/, '');
  const slash = trimmed.lastIndexOf('/');
  if (slash <= 0) return isAbsolute(path) ? '/' : '.';
  return slash === 1 && isAbsolute(path) ? '//' : trimmed.slice(0, slash);
}

function basename(path, suffix = '') {
  if (path === suffix) return '';
  const name = checked(path).replace(/\/+$/, '').split('/').at(-1);
  return suffix && name !== suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name;
}

function extname(path) {
  const name = basename(path);
  const dot = name.lastIndexOf('.');
  return dot <= 0 || name === '..' ? '' : name.slice(dot);
}

Object.assign(exports, { basename, dirname, extname, isAbsolute, join, normalize, relative, resolve });
Object.assign(exports, { delimiter: ':', posix: exports, sep: '/' });
binding.guard(exports, 'path', '_makeLong format matchesGlob parse toNamespacedPath win32');
