// The body of an ES module main is itself a microtask, so its microtasks precede its ticks.
// rule: esm-microtasks-before-ticks
// features: promise microtask next-tick esm
import { nextTick } from 'node:process';

nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
async function resume() {
  await undefined;
  console.log('resumed');
}
resume();
console.log('body');
