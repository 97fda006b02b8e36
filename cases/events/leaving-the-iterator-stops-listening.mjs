// Breaking out of an events.on loop removes its listener before the next event comes.
// rule: events-on-iterator
// features: promise immediate events esm top-level-await async-iteration
import { EventEmitter, on } from 'node:events';

const job = new EventEmitter();
setImmediate(() => console.log('first heard', job.emit('step')));
setImmediate(() => console.log('second heard', job.emit('step')));
for await (const values of on(job, 'step')) {
  console.log('body', values.length);
  break;
}
console.log('left');
