// Uses each modelled function of fs, dns and crypto, one at a time, so that there is one outcome.
const crypto = require('node:crypto');
const dns = require('node:dns');
const fs = require('node:fs');
const { promisify } = require('node:util');

const fsp = fs.promises;

function describe(value) {
  if (value instanceof fs.Stats) return value.isFile() ? `file of ${value.size}` : 'directory';
  if (value instanceof fs.Dirent) return `${value.name}:${value.isFile()}`;
  if (value instanceof Error) return `${value.name} ${value.code} ${value.errno} ${value.message}`;
  if (Buffer.isBuffer(value)) return `bytes ${value.length} ${value.toString('hex', 0, 12)}`;
  if (Array.isArray(value)) return `[${value.map(describe)}]`;
  if (value && typeof value === 'object') return describe(Object.entries(value));
  return String(value);
}

function now(name, ...args) {
  try {
    console.log(name, describe(fs[name](...args)));
  } catch (error) {
    console.log(name, 'throws', describe(error));
  }
}

function later(name, ...args) {
  return new Promise((resolve) => {
    let returned = false;
    try {
      fs[name](...args, (...results) => {
        console.log(name, returned ? 'calls back' : 'calls back at once', describe(results));
        resolve();
      });
    } catch (error) {
      console.log(name, 'throws', describe(error));
      resolve();
    }
    returned = true;
  });
}

// Also prints how many generations of microtasks it took, if no pool trip was needed.
async function promised(owner, name, ...args) {
  let hops = 0;
  const count = () => ++hops < 20 && Promise.resolve().then(count);
  Promise.resolve().then(count);
  const report = (verb) => (value) => console.log(name, verb, hops, describe(value));
  await owner[name](...args).then(report('gives'), report('rejects'));
  await new Promise(setImmediate);
}

const aborted = { signal: AbortSignal.abort() };
const PATH_CALLS = [
  ['writeFile', 'é a', 'héllo'],
  ['appendFile', 'é a', Buffer.from('!')],
  ['writeFile', 'é a', 'x', { flag: 'wx' }],
  ['writeFile', 'é a', 'x', { flag: 'r' }],
  ['writeFile', 'é a', '4a', { flag: 'r+', encoding: 'hex' }],
  ['writeFile', 'none/a', 'x'],
  ['writeFile', 'empty', ''],
  ['writeFile', 'large', Buffer.alloc(1100000, 'ab')],
  ['writeFile', 'bad', 5],
  ['writeFile', {}, 'x'],
  ['appendFile', {}, 'x'],
  ['appendFile', 'bad', 5],
  ['readFile', 'é a', 'utf8'],
  ['readFile', Buffer.from('./é a')],
  ['readFile', 'empty'],
  ['readFile', 'large'],
  ['readFile', 'none'],
  ['readFile', '.'],
  ['readFile', 'empty/x'],
  ['readFile', 'a\0b'],
  ['readFile', 'empty', 'no-such-encoding'],
  ['readFile', 'empty', { flag: 'q' }],
  ['readFile', 'empty', aborted],
  ['writeFile', 'empty', '', aborted],
  ['stat', 'é a'],
  ['stat', 'empty/'],
  ['stat', ''],
  ['stat', null],
  ['lstat', '.'],
  ['access', 'empty', fs.constants.R_OK],
  ['access', 'empty', fs.constants.X_OK],
  ['access', 'none'],
  ['readdir', '.'],
  ['readdir', '.', { withFileTypes: true }],
  ['readdir', 'empty'],
  ['open', 'none', 'r'],
  ['open', '.', 'w'],
  ['unlink', '.'],
  ['unlink', 'none'],
  ['unlink', 'é a'],
  ['unlink', 'empty'],
  ['unlink', 'large'],
  ['readdir', '.'],
];

async function descriptors(call, suffix) {
  const buffer = Buffer.alloc(4);
  const fd = fs.openSync('f', 'w+');
  const on = (name, ...args) => call(name + suffix, fd, ...args);
  await on('write', 'abcdef');
  await on('write', Buffer.from('XYZ'), 1, 2, 8);
  await on('write', '2121', 0, 'hex');
  await on('write', buffer, 3, 3, 0);
  await on('read', buffer, 0, 4, 0);
  await on('read', buffer, { offset: 1, length: 2, position: 7 });
  await on('read', buffer, 0, 0, null);
  await on('read', buffer, 2, 4, null);
  fs.unlinkSync('f');
  await on('fstat');
  await on('readFile');
  await on('appendFile', 'more');
  await on('read', buffer, 0, 4, null);
  await on('close');
  await on('close');
  await on('read', buffer, 0, 1, 0);
  await call(`close${suffix}`, 'x');
}

async function handles() {
  const handle = await fsp.open('h', 'a+');
  handle.on('close', () => console.log('close event'));
  await promised(handle, 'write', 'abc');
  await promised(handle, 'write', Buffer.alloc(0));
  await promised(handle, 'write', 5);
  await promised(handle, 'writeFile', '');
  await promised(handle, 'appendFile', 'def');
  await promised(handle, 'read', Buffer.alloc(4), 0, 4, 1);
  await promised(handle, 'read', Buffer.alloc(4), 0, 0, 1);
  await promised(handle, 'readFile', aborted);
  await promised(fsp, 'readFile', handle);
  const busy = handle.stat().then((stats) => console.log(describe(stats)));
  await promised(handle, 'close');
  await busy;
  await promised(handle, 'close');
  await promised(handle, 'stat');
  console.log(handle.fd);
  await fsp.unlink('h');
}

async function otherJobs() {
  const lookup = promisify(dns.lookup);
  for (const name of ['127.0.0.1', '::1', '::ffff:1.2.3.4']) console.log(await lookup(name));
  console.log(await lookup('localhost', 4), await dns.promises.lookup('::1', { all: true }));
  console.log(crypto.randomBytes(5).length, (await promisify(crypto.randomBytes)(7)).length);
  crypto.randomBytes(0, (error, bytes) => console.log(error, bytes.length));
  const key = await promisify(crypto.pbkdf2)('a', 'b', 1, 9, 'sha256');
  console.log(key.length, Buffer.isBuffer(key), crypto.pbkdf2Sync('a', 'b', 1, 3, 'sha1').length);
}

async function main() {
  for (const [name, ...args] of PATH_CALLS) now(`${name}Sync`, ...args);
  for (const [name, ...args] of PATH_CALLS) await later(name, ...args);
  for (const [name, ...args] of PATH_CALLS) await promised(fsp, name, ...args);
  now('existsSync', '.');
  now('existsSync', 'none');
  now('statSync', 'none', { throwIfNoEntry: false });
  now('writeSync', 1, 'straight to stdout, é\n');
  await descriptors(now, 'Sync');
  await descriptors(later, '');
  await handles();
  await otherJobs();
}

main();
