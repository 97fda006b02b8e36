// A port of the global MessageChannel delivers to a listener added with on().
// rule: port-listener-starts-delivery
// features: message-channel

const { port1, port2 } = new MessageChannel();
port1.on('message', (value) => {
  console.log(value);
  port1.close();
});
port2.postMessage('message');
console.log('posted');
