// Prints how many generations of microtasks each fs/promises call takes after its last trip. The
// ruler is a chain of microtasks that a throwing callback leaves behind for the next completion.
// With one worker and a pause, that callback's job and the call's trip always share a batch.
const fs = require('node:fs');

const fsp = fs.promises;
let hops = 0;
let measuring = false;

process.on('uncaughtException', () => {});

function pause() {
  const start = Date.now();
  while (Date.now() - start < 3);
}

function layRuler() {
  fs.access('.', () => {
    if (!measuring) return;
    layRuler();
    hops = 0;
    const count = () => ++hops < 20 && Promise.resolve().then(count);
    Promise.resolve().then(count);
    setImmediate(pause);
    throw new Error('leaves the ruler behind');
  });
}

async function measure(name, start) {
  measuring = true;
  layRuler();
  const report = (verb) => () => {
    measuring = false;
    console.log(name, verb, hops);
  };
  const settled = start().then(report('gives'), report('rejects'));
  pause();
  await settled;
  await fsp.access('.');
}

async function main() {
  fs.writeFileSync('f', 'abc');
  const handle = await fsp.open('f', 'r');
  await measure('stat', () => fsp.stat('f'));
  await measure('stat', () => fsp.stat('none'));
  await measure('access', () => fsp.access('f'));
  await measure('readdir', () => fsp.readdir('.', { withFileTypes: true }));
  await measure('readFile', () => fsp.readFile('f'));
  await measure('readFile', () => fsp.readFile('none'));
  await measure('readFile', () => fsp.readFile('.'));
  await measure('writeFile', () => fsp.writeFile('g', 'x'));
  await measure('appendFile', () => fsp.appendFile('g', 'x', { flag: 'r' }));
  await measure('handle.read', () => handle.read(Buffer.alloc(1), 0, 1, 0));
  await measure('handle.readFile', () => handle.readFile());
  await measure('handle.writeFile', () => handle.writeFile('x'));
  await measure('handle.close', () => handle.close());
}

main();
