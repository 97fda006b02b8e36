// Node's worker uses the program's buffer at some moment while a request is in flight. We copy data
// to be written at the start and fill in data that was read at the end, so the search must notice
// a program that could tell the difference. Both functions wrap a request's `done`.

const GARBAGE = 0x3f;

// The views being read into; kept only in the later searches.
const inFlight = new Set();

function overlap(a, b) {
  return (
    a.buffer === b.buffer &&
    a.byteOffset < b.byteOffset + b.length &&
    b.byteOffset < a.byteOffset + a.length
  );
}

// The later searches show garbage wherever Node's bytes are uncertain.
exports.watchRead = (into, done) => {
  if (binding.variation('a buffer that a read is still filling') === 0) return done;
  const read = { into, contested: false };
  for (const other of inFlight) {
    if (overlap(into, other.into)) read.contested = other.contested = true;
  }
  inFlight.add(read);
  const before = new Uint8Array(into);
  into.fill(GARBAGE);
  return (error, count, ...rest) => {
    inFlight.delete(read);
    if (read.contested) into.fill(GARBAGE);
    else into.set(before.subarray(count ?? 0), count ?? 0);
    done(error, count, ...rest);
  };
};

exports.watchWrite = (data, sameBytes, done) => {
  const submitted = new Uint8Array(data);
  return (...result) => {
    if (!sameBytes(submitted, data)) {
      binding.incomplete('a buffer was changed while it was being written to a file');
    }
    done(...result);
  };
};
