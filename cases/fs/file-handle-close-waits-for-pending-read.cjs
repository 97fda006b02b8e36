// FileHandle.close() lets a read that is in flight finish first.
// rule: fs-trip-count
// features: promise fs-promises buffer
const { open } = require('node:fs/promises');

open(__filename).then((file) => {
  file.read(Buffer.alloc(2), 0, 2, 0).then(({ bytesRead }) => console.log('read', bytesRead));
  file.close().then(() => console.log('closed'));
});
