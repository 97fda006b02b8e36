// As much of Buffer as programs about files, sockets and random bytes use.

const { codec, isEncoding } = require('internal/encodings');

const errors = () => require('internal/errors');

class Bytes extends Uint8Array {}

function Buffer() {
  binding.refuse('the deprecated Buffer constructor');
}
Object.setPrototypeOf(Buffer, Uint8Array);
Object.defineProperty(Buffer, Symbol.species, { value: Bytes });
Buffer.prototype = Bytes.prototype;
Buffer.prototype.constructor = Buffer;

const encode = (string, encoding) => codec(typeof encoding === 'string' && encoding ? encoding : 'utf8').encode(string);

function checkBytes(value, name) {
  if (!(value instanceof Uint8Array)) throw errors().invalidArgType(name, ['Buffer', 'Uint8Array'], value);
}

function allocate(size) {
  if (typeof size !== 'number') throw errors().invalidArgType('size', 'number', size);
  if (!(size >= 0 && size < 2 ** 31)) binding.refuse(`a Buffer of ${size} bytes`);
  return new Bytes(size);
}

function compare(left, right) {
  checkBytes(left, 'buf1');
  checkBytes(right, 'buf2');
  const at = left.findIndex((byte, i) => byte !== right[i]);
  return Math.sign(at < 0 || at >= right.length ? left.length - right.length : left[at] - right[at]);
}

Object.assign(Buffer, {
  from(value, encodingOrOffset, length) {
    if (typeof value === 'string') return new Bytes(encode(value, encodingOrOffset).buffer);
    if (value instanceof ArrayBuffer || value instanceof SharedArrayBuffer) return new Bytes(value, encodingOrOffset, length);
    if (typeof value === 'object' && value !== null) {
      if (value.type === 'Buffer' && Array.isArray(value.data)) return new Bytes(value.data);
      if (value.valueOf?.() === value && value.length !== undefined) return new Bytes(value);
      binding.refuse('Buffer.from of an object that is not like an array');
    }
    throw errors().invalidArgType('first argument', ['string', 'Buffer', 'ArrayBuffer', 'Array', 'Array-like Object'], value);
  },
  of: (...bytes) => new Bytes(bytes),
  alloc: (size, fill, encoding) => (fill === undefined ? allocate(size) : allocate(size).fill(fill, encoding)),
  allocUnsafe: allocate,
  allocUnsafeSlow: allocate,
  isBuffer: (value) => value instanceof Buffer,
  isEncoding,
  compare,
  byteLength(value, encoding) {
    if (typeof value === 'string') return encode(value, isEncoding(encoding) ? encoding : 'utf8').length;
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
    throw errors().invalidArgType('string', ['string', 'Buffer', 'ArrayBuffer'], value);
  },
  concat(list, length) {
    if (!Array.isArray(list)) throw errors().invalidArgType('list', 'Array', list);
    list.forEach((part, i) => checkBytes(part, `list[${i}]`));
    const whole = allocate(list.length === 0 ? 0 : (length ?? list.reduce((sum, part) => sum + part.length, 0)));
    list.reduce((at, part) => at + Buffer.prototype.copy.call(part, whole, at), 0);
    return whole;
  },
});

function search(buffer, method, needle, offset, encoding) {
  if (typeof offset === 'string') [offset, encoding] = [undefined, offset];
  if (typeof needle === 'number') needle = [needle & 255];
  else if (typeof needle === 'string') needle = encode(needle, encoding);
  else if (!(needle instanceof Uint8Array)) throw errors().invalidArgType('value', ['number', 'string', 'Buffer', 'Uint8Array'], needle);
  const { decode } = codec('latin1');
  return decode(buffer)[method](decode(needle), offset < 0 ? offset + buffer.length : offset);
}

Object.assign(Buffer.prototype, {
  toString(encoding, start = 0, end = this.length) {
    return codec(encoding).decode(this.subarray(Math.max(start, 0), Math.max(end, 0)));
  },
  toJSON() {
    return { type: 'Buffer', data: [...this] };
  },
  slice(start, end) {
    return this.subarray(start, end);
  },
  equals(other) {
    checkBytes(other, 'otherBuffer');
    return compare(this, other) === 0;
  },
  compare(other, ...ranges) {
    checkBytes(other, 'target');
    if (ranges.length > 0) binding.refuse('Buffer.compare with ranges');
    return compare(this, other);
  },
  copy(target, at = 0, start = 0, end = this.length) {
    checkBytes(target, 'target');
    if (at < 0 || start < 0 || end < 0 || start > this.length) binding.refuse('Buffer.copy outside the buffer');
    const part = this.subarray(start, end).subarray(0, Math.max(target.length - at, 0));
    if (part.length > 0) target.set(part, at);
    return part.length;
  },
  fill(value, ...rest) {
    const encoding = typeof rest.at(-1) === 'string' ? rest.pop() : undefined;
    const [start = 0, end = this.length] = rest;
    if (start < 0 || end < 0 || end > this.length) binding.refuse('Buffer.fill outside the buffer');
    const pattern = typeof value === 'string' ? encode(value, encoding) : value instanceof Uint8Array ? value : [value];
    if (pattern.length <= 1) return Uint8Array.prototype.fill.call(this, pattern[0], start, end);
    for (let i = start; i < end; i++) this[i] = pattern[(i - start) % pattern.length];
    return this;
  },
  write(string, ...rest) {
    const encoding = typeof rest.at(-1) === 'string' ? rest.pop() : undefined;
    const [offset = 0, length = this.length] = rest;
    const bytes = encode(string, encoding);
    const room = Math.min(length, this.length - offset);
    if (!(offset >= 0 && room >= 0)) binding.refuse('Buffer.write outside the buffer');
    if (bytes.length > room && bytes.length !== string.length) binding.refuse('Buffer.write that cuts encoded text');
    return Buffer.prototype.copy.call(bytes, this, offset, 0, room);
  },
  indexOf(needle, offset, encoding) {
    return search(this, 'indexOf', needle, offset, encoding);
  },
  lastIndexOf(needle, offset, encoding) {
    return search(this, 'lastIndexOf', needle, offset, encoding);
  },
  includes(needle, offset, encoding) {
    return this.indexOf(needle, offset, encoding) >= 0;
  },
});
Buffer.prototype.toLocaleString = Buffer.prototype.toString;

function viewAt(buffer, offset, size) {
  errors().validateInteger(offset, 'offset');
  if (offset < 0 || offset + size > buffer.length) binding.refuse('reading or writing a number outside a Buffer');
  return new DataView(buffer.buffer, buffer.byteOffset + offset, size);
}

function defineInteger(name, kind, bits, littleEndian) {
  const min = kind === 'Int' ? -(2 ** (bits - 1)) : 0;
  const max = min + 2 ** bits - 1;
  Buffer.prototype[`read${name}`] = function (offset = 0) {
    return viewAt(this, offset, bits / 8)[`get${kind}${bits}`](0, littleEndian);
  };
  Buffer.prototype[`write${name}`] = function (value, offset = 0) {
    if (value < min || value > max) throw errors().outOfRange('value', `>= ${min} and <= ${max}`, value);
    viewAt(this, offset, bits / 8)[`set${kind}${bits}`](0, value, littleEndian);
    return offset + bits / 8;
  };
}

const unmodelled = ['inspect offset parent swap16 swap32 swap64'];
for (const order of ['BE', 'LE']) {
  for (const [spelling, kind] of [['Int', 'Int'], ['UInt', 'Uint'], ['Uint', 'Uint']]) {
    for (const bits of [8, 16, 32]) defineInteger(`${spelling}${bits}${bits > 8 ? order : ''}`, kind, bits, order === 'LE');
  }
  for (const type of ['Int', 'UInt', 'Uint', 'BigInt64', 'BigUInt64', 'BigUint64', 'Float', 'Double']) {
    unmodelled.push(`read${type}${order} write${type}${order}`);
  }
}
for (const name of ['ascii', 'base64', 'base64url', 'hex', 'latin1', 'ucs2', 'utf8']) unmodelled.push(`${name}Slice ${name}Write`);
binding.guard(Buffer.prototype, 'Buffer', unmodelled.join(' '));
binding.guard(Buffer, 'Buffer', 'copyBytesFrom poolSize');

module.exports = binding.guard(
  { Buffer },
  'buffer',
  'Blob File INSPECT_MAX_BYTES SlowBuffer atob btoa constants isAscii isUtf8 kMaxLength kStringMaxLength resolveObjectURL transcode',
);
