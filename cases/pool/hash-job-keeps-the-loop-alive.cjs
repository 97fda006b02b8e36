// A hash in the pool keeps the process alive long enough for an overdue unreferenced timeout.
// rule: request-keeps-loop-alive
// features: timeout timer-ref process-events date crypto
const { pbkdf2 } = require('node:crypto');

setTimeout(() => console.log('unreferenced timeout'), 1).unref();
pbkdf2('word', 'salt', 10, 8, 'sha256', () => console.log('key'));
process.on('exit', () => console.log('exit'));
const end = Date.now() + 5;
while (Date.now() < end);
