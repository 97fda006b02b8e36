// A port closed before its first poll never delivers the message that was waiting.
// rule: port-close
// features: message-channel worker-threads
const { MessageChannel } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', () => console.log('message'));
port2.on('close', () => console.log('close'));
port1.postMessage(null);
port2.close();
