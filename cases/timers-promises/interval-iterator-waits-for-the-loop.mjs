// Each period of a setInterval loop comes in a later iteration, and break releases the process.
// rule: timers-promises-interval
// features: promise interval immediate timers-promises esm top-level-await async-iteration
import { setInterval as every } from 'node:timers/promises';

let periods = 0;
for await (const word of every(2, 'period')) {
  console.log(word, ++periods);
  if (periods === 2) break;
  setImmediate(() => console.log('immediate'));
}
console.log('left');
