const assert = require('assert');
const EventEmitter = require('events');
const path = require('path');
const util = require('util');

function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(error.name, error.code, error.generatedMessage ? error.operator : error.message);
  }
}

for (const encoding of ['utf8', 'hex', 'base64', 'base64url', 'latin1', 'ascii', 'utf16le', 'nonsense']) {
  for (const text of ['', 'a', 'ab', '00ff1', 'aGk_-w==', 'é€😀', '\ud800']) {
    if (!encoding.startsWith('base64') || text < '~') show(() => Buffer.from(text, encoding));
    show(() => JSON.stringify(Buffer.from(text || 'abc').toString(encoding)));
  }
}
for (const hex of ['80', 'c3', 'e282', 'e08080', 'eda080', 'f09f98', 'f4908080', 'f09f41c3a9', 'ff00']) {
  show(() => JSON.stringify(Buffer.from(hex, 'hex').toString()));
}
const hello = () => Buffer.from('hello');
[
  () => Buffer.concat([hello(), hello()], 7), () => Buffer.concat([1]), () => Buffer.alloc(5, 'ab'), () => Buffer.from(5),
  () => hello().slice(1, -1), () => hello().toString('utf8', 1, 3), () => hello().indexOf('l', -2), () => hello().includes(111),
  () => hello().lastIndexOf('l'), () => hello().compare(Buffer.from('help')), () => hello().equals(hello()),
  () => hello().copy(Buffer.alloc(3), 1), () => hello().write('abcdefg', 2), () => hello().fill(1, 3), () => hello().readUInt16BE(1),
  () => hello().writeUInt8(256), () => JSON.stringify(hello()), () => Buffer.byteLength('é'), () => hello() instanceof Uint8Array,
].forEach(show);

for (const text of ['', '.', '/', '//a', 'a/', 'a//b/../c', '../../a', '/../a/./', '.rc', 'a.b.c', 'a/..', 'a/b.']) {
  console.log(['normalize', 'dirname', 'basename', 'extname'].map((name) => path[name](text)), path.join('x', text));
  console.log(path.resolve('/r', text), path.relative('/r/s', path.resolve('/r', text)));
}

const samples = [
  1, '1', NaN, 0, -0, null, undefined, [], [1], ['1'], [,], [undefined], {}, { a: 1 }, { a: '1' }, Object.create(null),
  new Set([1]), new Set([[1]]), new Map([[1, { a: 1 }]]), new Date(0), /a/, new Error('a'), new Error('b'), hello(), Object(1),
];
for (const name of ['equal', 'strictEqual', 'deepEqual', 'deepStrictEqual']) {
  const holds = (a, b) => {
    try {
      return assert[name](a, b) ?? 1;
    } catch {
      return 0;
    }
  };
  for (const left of samples) console.log(name, samples.map((right) => holds(left, right)).join(''));
}
const fail = () => {
  throw new RangeError('out');
};
[
  () => assert(0), () => assert.ok(0, 'mine'), () => assert.equal(1, 2, new TypeError('own')), () => assert.fail('stop'),
  () => assert.throws(fail, RangeError), () => assert.throws(fail, TypeError), () => assert.throws(fail, /out/),
  () => assert.throws(fail, { message: /ou/, name: 'RangeError' }), () => assert.throws(() => {}, TypeError, 'why'),
  () => assert.doesNotThrow(fail), () => assert.ifError(new Error('e')), () => assert.match('a', /b/), () => assert.strict.equal(1, '1'),
  () => util.promisify(1), () => util.callbackify('a'), () => util.types.isPromise({ then() {} }), () => util.getSystemErrorName(-2),
  () => new EventEmitter().emit('error', 'text'), () => new EventEmitter().on('a', {}), () => new EventEmitter().setMaxListeners(-1),
  () => setTimeout('code'), () => process.nextTick(), () => queueMicrotask(null), () => process.stdout.write(1),
  () => AbortSignal.timeout(-1), () => new AbortSignal(), () => AbortSignal.abort().throwIfAborted(), () => new Event(),
  () => new EventTarget().dispatchEvent({}), () => [DOMException.ABORT_ERR, DOMException.URL_MISMATCH_ERR, DOMException.DOMSTRING_SIZE_ERR],
].forEach(show);

const emitter = new EventEmitter();
const listener = (...args) => console.log('heard', args);
emitter.on('removeListener', (type, removed) => console.log('removed', type, removed === listener));
emitter.on('newListener', (type, added) => console.log('added', type, added === listener));
emitter.once('a', listener).prependListener('a', () => emitter.on('a', listener)).once('b', listener);
console.log(emitter.emit('a', 1), emitter.emit('b'), emitter.emit('b'), emitter.eventNames(), emitter.listenerCount('a'));
emitter.removeAllListeners();

const target = new EventTarget();
const late = (event) => console.log('late', event.currentTarget === target, event.eventPhase);
target.addEventListener('a', () => target.addEventListener('a', late), { once: true });
target.addEventListener('a', { handleEvent: (event) => event.preventDefault() });
console.log(target.dispatchEvent(new Event('a', { cancelable: true })), EventEmitter.getEventListeners(target, 'a').length);

process.on('warning', (warning) => console.log(warning.name, warning.code, warning.message));
for (let i = 0; i < 12; i++) emitter.on('many', () => {});
for (let i = 0; i < 12; i++) target.addEventListener('many', () => {});
process.emitWarning('careful', { code: 'W1' });
util.deprecate(() => {}, 'old', 'D1')();
const written = (...args) => console.log('written', args);
process.stdout.write('one\n', written);
process.nextTick(() => console.log('tick'));
process.stdout.write('no callback\n');
process.stdout.write(Buffer.from('two\n'), written);
Promise.any([]).catch((error) => console.log(error.message, JSON.stringify(new AggregateError([]).message)));
