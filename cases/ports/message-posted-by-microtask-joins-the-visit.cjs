// A loop that awaits one message at a time starves an immediate and an overdue timeout.
// rule: port-messages-fifo
// features: promise timeout immediate message-channel
const { port1, port2 } = new MessageChannel();
function nextMessage() {
  port1.postMessage(null);
  return new Promise((resolve) => (port2.onmessage = resolve));
}
(async () => {
  await nextMessage();
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timeout'), 1);
  for (let turn = 0; turn < 5; turn++) await nextMessage();
  console.log('loop end');
  port2.close();
})();
