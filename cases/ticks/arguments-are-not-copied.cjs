// An object handed to a tick arrives as itself, with the changes made since.
// rule: tick-arguments
// features: next-tick
const order = { state: 'placed' };
process.nextTick((received) => console.log(received === order, received.state), order);
order.state = 'shipped';
