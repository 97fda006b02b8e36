// An ES module that is waiting for a timer carries on after one of its ticks has thrown.
// rule: uncaught-exception-handler
// features: promise next-tick timeout timers-promises process-events esm top-level-await
import process from 'node:process';
import { setTimeout as wait } from 'node:timers/promises';

process.on('uncaughtException', (error, origin) => console.log(error.message, 'as', origin));
process.nextTick(() => {
  throw new Error('tick failure');
});
process.nextTick(() => console.log('next tick'));
await wait(8);
console.log('module resumes');
