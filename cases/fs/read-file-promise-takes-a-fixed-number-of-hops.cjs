// A chain of microtasks, which an exception leaves behind before each poll, counts the hops from
// the last trip of readFile to its promise.
// rule: fs-promise-hops
// features: promise next-tick interval process-events date fs-promises
const { readFile } = require('node:fs/promises');

process.on('uncaughtException', () => {});
let hops = null;
async function countHops() {
  for (hops = 0; hops < 15; hops++) await null;
  hops = null;
}
function report() {
  clearInterval(interval);
  console.log(hops === null ? 'settled after the last chain' : `settled at hop ${hops}`);
}
let runs = 0;
const interval = setInterval(() => {
  if (++runs === 1) readFile(__filename).then(report);
  if (runs === 5) clearInterval(interval);
  for (const end = Date.now() + 4; Date.now() < end; );
  process.nextTick(() => {
    countHops();
    throw new Error('abandons the drain');
  });
}, 1);
