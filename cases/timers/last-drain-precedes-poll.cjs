// The ticks and microtasks of the last due timer run before a message that it posted first.
// rule: drain-between-timers
// features: microtask next-tick timeout message-channel
const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
setTimeout(() => {
  port1.postMessage(null);
  queueMicrotask(() => console.log('microtask'));
  process.nextTick(() => console.log('tick'));
}, 1);
