// pbkdf2 with zero iterations throws from the call and submits no job.
// rule: crypto-job-is-one-trip
// features: process-events crypto
const { pbkdf2 } = require('node:crypto');

process.on('beforeExit', () => console.log('beforeExit'));
try {
  pbkdf2('word', 'salt', 0, 8, 'sha256', () => console.log('callback'));
} catch (error) {
  console.log('thrown', error.code);
}
