// crypto.randomBytes and pbkdf2, as pool jobs. No key is ever derived: only its length can be read.

const { Buffer } = require('buffer');
const errors = require('internal/errors');

const work = binding.native('work');

const INT32_MAX = 2 ** 31 - 1;
const KNOWN_DIGEST = /^(md5|sha-?(1|224|256|384|512))$/i;

let draws = 0;

// The later searches draw low bytes and then high ones, so that a test of them goes both ways.
function fillRandom(buffer) {
  if (!binding.simulated) return work.fillRandom(buffer.buffer);
  const variant = binding.variation('random bytes');
  let state = ++draws;
  for (let i = 0; i < buffer.length; i++) {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    buffer[i] = i === 0 && draws === 1 ? [128, 0, 255][variant] : (state >>> 24) + variant * 85;
  }
  return buffer;
}

exports.randomBytes = function randomBytes(size, callback) {
  errors.validateNumber(size, 'size');
  if (!(size >= 0 && size <= INT32_MAX)) {
    throw errors.outOfRange('size', `>= 0 && <= ${INT32_MAX}`, size);
  }
  if (callback !== undefined) errors.validateFunction(callback, 'callback');
  const buffer = Buffer.alloc(Math.floor(size));
  if (buffer.length > 0) fillRandom(buffer);
  if (callback === undefined) return buffer;
  if (buffer.length === 0) callback(null, buffer);
  else work.drawBytes(() => callback(null, buffer));
  return undefined;
};

function checkSecret(value, name) {
  if (typeof value === 'string' || ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return;
  const expected = ['string', 'ArrayBuffer', 'Buffer', 'TypedArray', 'DataView'];
  throw errors.invalidArgType(name, expected, value);
}

function opaqueKey(length) {
  const refuse = () => binding.refuse('reading the bytes of a key from crypto.pbkdf2');
  const readable = { __proto__: null, length, byteLength: length, then: undefined };
  return new Proxy(Buffer.alloc(0), {
    get: (target, key) => (key in readable ? readable[key] : refuse()),
    set: refuse,
    has: refuse,
    ownKeys: refuse,
    getOwnPropertyDescriptor: refuse,
  });
}

function pbkdf2Sync(password, salt, iterations, keylen, digest) {
  errors.validateString(digest, 'digest');
  checkSecret(password, 'password');
  checkSecret(salt, 'salt');
  errors.validateInteger(iterations, 'iterations', 1, INT32_MAX);
  errors.validateInteger(keylen, 'keylen', 0, INT32_MAX);
  // Which digests exist, and whether an empty key is an error, depends on the build.
  if (!KNOWN_DIGEST.test(digest)) binding.refuse(`the digest '${digest}'`);
  if (keylen === 0) binding.refuse('crypto.pbkdf2 of an empty key');
  return opaqueKey(keylen);
}

exports.pbkdf2Sync = pbkdf2Sync;

exports.pbkdf2 = function pbkdf2(password, salt, iterations, keylen, digest, callback) {
  if (typeof digest === 'function') digest = undefined;
  const key = pbkdf2Sync(password, salt, iterations, keylen, digest);
  errors.validateFunction(callback, 'callback');
  work.deriveKey(() => callback(null, key));
};

binding.guard(
  exports,
  'crypto',
  'argon2 argon2Sync checkPrime checkPrimeSync constants createCipher createCipheriv createDecipher ' +
    'createDecipheriv createDiffieHellman createDiffieHellmanGroup createECDH createHash createHmac ' +
    'createMac createPrivateKey createPublicKey createSecretKey createSign createVerify decapsulate ' +
    'diffieHellman encapsulate fips generateKey generateKeyPair generateKeyPairSync generateKeySync ' +
    'generatePrime generatePrimeSync getCipherInfo getCiphers getCurves getDiffieHellman getFips ' +
    'getHashes getMacs getRandomValues hash hkdf hkdfSync parsePKCS12 privateDecrypt privateEncrypt ' +
    'prng pseudoRandomBytes publicDecrypt publicEncrypt randomFill randomFillSync randomInt ' +
    'randomUUID randomUUIDv7 rng scrypt scryptSync secureHeapUsed setEngine setFips sign subtle ' +
    'timingSafeEqual verify webcrypto Certificate Cipher Cipheriv Decipher Decipheriv DiffieHellman ' +
    'DiffieHellmanGroup ECDH Hash Hmac KeyObject Sign Verify X509Certificate',
);
