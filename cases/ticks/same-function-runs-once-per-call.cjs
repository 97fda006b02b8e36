// Queueing one function twice makes two ticks, each in its own place.
// rule: tick-fifo
// features: next-tick
const ping = () => console.log('ping');
process.nextTick(ping);
process.nextTick(() => console.log('between'));
process.nextTick(ping);
