// A tick queued by the first of several microtasks sees the work of them all.
// rule: tick-from-microtask-waits
// features: promise microtask next-tick
const keys = [];
async function load(key) {
  await undefined;
  keys.push(key);
  if (keys.length === 1) process.nextTick(() => console.log('fetch', keys.join(',')));
  console.log('wanted', key);
}
load('user');
load('cart');
queueMicrotask(() => console.log('final microtask'));
