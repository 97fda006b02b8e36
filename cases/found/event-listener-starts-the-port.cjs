// addEventListener() is enough for a port to deliver, with no call of start().
// rule: port-listener-starts-delivery
// features: message-channel

const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', ({ data }) => {
  console.log(data);
  port1.close();
});
port2.postMessage('message');
console.log('posted');
