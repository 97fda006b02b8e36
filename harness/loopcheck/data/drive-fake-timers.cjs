// Preloaded into Node: fakes timeouts, intervals and immediates, then stands in for the test that
// would advance the clock. Ticks and microtasks stay real, since Node's own streams need them.
const FakeTimers = require('@sinonjs/fake-timers');

const realSetImmediate = setImmediate;
const SETTERS = ['setTimeout', 'setInterval', 'setImmediate'];
const CLEARERS = ['clearTimeout', 'clearInterval', 'clearImmediate'];

const clock = FakeTimers.install({ toFake: [...SETTERS, ...CLEARERS] });
const handles = new Set();
let isStepQueued = false;

function hasReferencedTimer() {
  return [...handles].some((handle) => handle.hasRef() && clock.timers.has(Number(handle)));
}

// One timer for each real immediate, so that promise jobs run in between, as under runAllAsync.
// Unlike runAllAsync, this stops where Node would: when only unreferenced timers are left.
function step() {
  isStepQueued = false;
  if (hasReferencedTimer()) {
    queueStep();
    clock.next();
  }
}

function queueStep() {
  if (!isStepQueued) realSetImmediate(step);
  isStepQueued = true;
}

// A real I/O callback may set a fake timer after the stepping has stopped.
for (const name of SETTERS) {
  const set = clock[name];
  clock[name] = Object.assign(function (...args) {
    const handle = set.apply(this, args);
    handles.add(handle);
    queueStep();
    return handle;
  }, set);
}
