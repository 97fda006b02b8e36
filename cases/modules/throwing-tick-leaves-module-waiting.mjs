// A handled throw from a tick loses neither the next tick nor the module's pending await.
// rule: uncaught-exception-handler
// features: promise next-tick timeout timers-promises process-events esm top-level-await
import process from 'node:process';
import { setTimeout as delay } from 'node:timers/promises';

process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
process.nextTick(() => {
  throw new Error('first tick');
});
process.nextTick(() => console.log('second tick'));
await delay(10);
console.log('module');
