// Aborting the setInterval iterator makes the loop throw instead of waiting for another period.
// rule: timers-promises-abort
// features: promise next-tick interval timers-promises async-iteration abort
const { setInterval: every } = require('node:timers/promises');

const controller = new AbortController();
async function consume() {
  for await (const word of every(5, 'period', { signal: controller.signal })) {
    console.log(word);
    process.nextTick(() => controller.abort());
  }
}
consume().catch((error) => console.log(error.name));
