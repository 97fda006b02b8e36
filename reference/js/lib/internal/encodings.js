// Conversions between strings and bytes, by the names that Buffer accepts.

const text = binding.native('text');

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const mapBytes = (bytes, show) => Array.from(bytes, show).join('');
const unitsOf = (Units, string) => Units.from({ length: string.length }, (_, i) => string.charCodeAt(i));

function fromBase64(string) {
  const digits = string.split('=', 1)[0].replaceAll('-', '+').replaceAll('_', '/').replace(/[^A-Za-z0-9+/]/g, '');
  const digit = (i) => BASE64.indexOf(digits[i]);
  return Uint8Array.from({ length: (digits.length * 3) >> 2 }, (_, i) => {
    const first = Math.floor((i * 8) / 6);
    return ((digit(first) << 6) | digit(first + 1)) >> (4 - ((i * 8) % 6));
  });
}

function toBase64(bytes) {
  let digits = '';
  for (let bit = 0; bit < bytes.length * 8; bit += 6) {
    const pair = (bytes[bit >> 3] << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    digits += BASE64[(pair >> (10 - (bit % 8))) & 63];
  }
  return digits;
}

const utf8 = {
  encode: (string) => new Uint8Array(text.encodeUtf8(string.replace(/\p{Surrogate}/gu, '\ufffd'))),
  decode: (bytes) => text.decodeUtf8(bytes),
};
const latin1 = {
  encode: (string) => unitsOf(Uint8Array, string),
  decode: (bytes) => mapBytes(bytes, (byte) => String.fromCharCode(byte)),
};
const utf16le = {
  encode: (string) => new Uint8Array(unitsOf(Uint16Array, string).buffer),
  decode: (bytes) => mapBytes({ length: bytes.length >> 1 }, (_, i) => String.fromCharCode(bytes[2 * i] | (bytes[2 * i + 1] << 8))),
};

const CODECS = {
  __proto__: null,
  utf8,
  'utf-8': utf8,
  latin1,
  binary: latin1,
  utf16le,
  'utf-16le': utf16le,
  ucs2: utf16le,
  'ucs-2': utf16le,
  ascii: { encode: latin1.encode, decode: (bytes) => mapBytes(bytes, (byte) => String.fromCharCode(byte & 127)) },
  hex: {
    encode: (string) => Uint8Array.from(string.match(/[0-9a-f]{2}/giy) ?? [], (pair) => parseInt(pair, 16)),
    decode: (bytes) => mapBytes(bytes, (byte) => byte.toString(16).padStart(2, '0')),
  },
  base64: { encode: fromBase64, decode: (bytes) => toBase64(bytes).padEnd(Math.ceil(bytes.length / 3) * 4, '=') },
  base64url: { encode: fromBase64, decode: (bytes) => toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_') },
};

exports.isEncoding = (name) => typeof name === 'string' && name.toLowerCase() in CODECS;

exports.codec = (name = 'utf8') => {
  const codec = CODECS[`${name}`.toLowerCase()];
  if (codec === undefined) throw require('internal/errors').coded(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${name}`);
  return codec;
};
