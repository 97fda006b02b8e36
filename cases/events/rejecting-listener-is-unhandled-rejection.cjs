// By default a rejected async listener gives an unhandled rejection, not an error event.
// rule: rejection-reported
// features: promise next-tick process-events events
const { EventEmitter } = require('node:events');

process.on('unhandledRejection', (error) => console.log('unhandledRejection', error.message));
const bell = new EventEmitter();
bell.on('error', () => console.log('error event'));
bell.on('ring', async () => {
  throw new Error('cracked');
});
bell.emit('ring');
process.nextTick(() => console.log('tick'));
