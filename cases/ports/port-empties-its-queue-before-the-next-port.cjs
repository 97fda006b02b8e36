// Messages posted alternately to two channels are delivered one channel at a time.
// rule: port-messages-fifo
// features: message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const [left, right] = [new MessageChannel(), new MessageChannel()];
for (const { port2 } of [left, right]) {
  port2.on('message', (word) => {
    console.log(word);
    if (word.endsWith('2')) port2.close();
  });
}
left.port1.postMessage('left 1');
right.port1.postMessage('right 1');
left.port1.postMessage('left 2');
right.port1.postMessage('right 2');
