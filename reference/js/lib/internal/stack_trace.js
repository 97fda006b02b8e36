// error.stack. V8 starts it with the name and the message. Its frames are not QuickJS's, so they get stand-ins.

const { apply, defineProperty } = Reflect;
const { toString } = Error.prototype;
const OriginalError = Error;

const FRAME_OF_PROGRAM = /[ (]\//;
const FRAMES_OF_NODE = [
  'async Promise.all (index 0)',
  'process.processTicksAndRejections (node:internal/process/task_queues:1:1)',
  'runNextTicks (node:internal/process/task_queues:1:1)',
  'Timeout._onTimeout (node:internal/timers:1:1)',
  'listOnTimeout (node:internal/timers:1:1)',
  'process.processTimers (node:internal/timers:1:1)',
  'Immediate._onImmediate (node:internal/timers:1:1)',
  'process.processImmediate (node:internal/timers:1:1)',
  'Object.<anonymous> (node:internal/modules/cjs/loader:1:1)',
  'Module._compile (node:internal/modules/cjs/loader:1:1)',
].map((frame) => `    at ${frame}`);

function headingOf(object) {
  try {
    return apply(toString, object, []);
  } catch {
    return '<error>';
  }
}

function describe(heading, trace) {
  const frames = trace.split('\n').filter((frame) => frame && !/internal\/(stack_trace|error_classes|builtins):|\(native\)$/.test(frame));
  const variation = binding.variation('a stack trace');
  // Node puts the code of its own errors in their heading.
  const isOwnError = !FRAME_OF_PROGRAM.test(frames[0]);
  const shown = [frames, ['    at <anonymous>'], FRAMES_OF_NODE][variation];
  return [isOwnError && variation === 1 ? 'Error [CODE]' : heading, ...shown].join('\n');
}

exports.capture = (object, trace = new OriginalError().stack) => {
  const heading = headingOf(object);
  let read = () => describe(heading, trace);
  const set = (value) => {
    read = () => value;
  };
  defineProperty(object, 'stack', { __proto__: null, get: () => read(), set, enumerable: false, configurable: true });
};
