// Created in poll, a zero timeout signal is still not aborted in that iteration's immediates.
// rule: abort-timeout-is-unreferenced
// features: microtask timeout immediate fs abort
const fs = require('node:fs');

fs.access(__filename, () => {
  const signal = AbortSignal.timeout(0);
  queueMicrotask(() => console.log('microtask', signal.aborted));
  setImmediate(() => console.log('immediate', signal.aborted));
  setTimeout(() => console.log('timeout', signal.aborted), 0);
});
