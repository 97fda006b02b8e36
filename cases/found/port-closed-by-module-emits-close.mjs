// A port that is closed at the top of a module keeps the process alive for its close event.
// rule: port-close
// features: esm message-channel

const { port1 } = new MessageChannel();
port1.addEventListener('close', () => console.log('close'));
port1.close();
console.log('module done');
