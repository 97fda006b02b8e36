// Timers as promises. They use the ordinary lists and queue, and resolve inside the callback.

const errors = () => require('internal/errors');
const listenForAbort = (signal, listener) => require('internal/event_helpers').listenForAbort(signal, listener);

function readOptions(options, delay) {
  if (delay !== undefined && typeof delay !== 'number' && !binding.profile.promised_timers_convert_delay) {
    throw errors().invalidArgType('delay', 'number', delay);
  }
  if (options === undefined) return { ref: true };
  errors().validateObject(options, 'options');
  const { signal, ref = true } = options;
  errors().validateAbortSignal(signal, 'options.signal');
  errors().validateBoolean(ref, 'options.ref');
  if (signal?.aborted) throw errors().abortError(signal);
  return { signal, ref };
}

// Node's clean-up of the abort listener costs five hops: one into a second promise, three for finally and one out.
function withCleanUp(promise, cleanUp) {
  return new Promise((resolve, reject) => {
    new Promise((pass, fail) => promise.then(pass, fail)).finally(cleanUp).then(resolve, reject);
  });
}

function promised(start, clear, options, delay) {
  let signal;
  let stopListening;
  const promise = new Promise((resolve, reject) => {
    const settings = readOptions(options, delay);
    const timer = start(resolve);
    if (!settings.ref) timer.unref();
    signal = settings.signal;
    if (signal === undefined) return;
    stopListening = listenForAbort(signal, () => {
      clear(timer);
      reject(errors().abortError(signal));
    });
  });
  return signal ? withCleanUp(promise, stopListening) : promise;
}

function setTimeout(delay, value, options) {
  return promised((resolve) => binding.setTimeout(resolve, delay, value), binding.clearTimeout, options, delay);
}

function setImmediate(value, options) {
  return promised((resolve) => binding.setImmediate(resolve, value), binding.clearImmediate, options);
}

// The body of an async generator, in the form that internal/async_iteration drives.
function* periods(wait, delay, value, options) {
  const { signal, ref } = readOptions(options, delay);
  let elapsed = 0;
  let sleeper;
  const wake = (result) => {
    sleeper?.(result?.());
    sleeper = undefined;
  };
  const interval = binding.setInterval(() => {
    elapsed++;
    wake();
  }, delay);
  if (!ref) interval.unref();
  const stopListening = signal && listenForAbort(signal, () => {
    binding.clearTimeout(interval);
    wake(() => Promise.reject(errors().abortError(signal)));
  });
  try {
    while (!signal?.aborted) {
      if (elapsed === 0) yield wait(new Promise((resolve) => (sleeper = resolve)));
      for (; elapsed > 0; elapsed--) yield value;
    }
    throw errors().abortError(signal);
  } finally {
    binding.clearTimeout(interval);
    stopListening?.();
  }
}

function setInterval(delay, value, options) {
  const { generator, wait } = require('internal/async_iteration');
  return generator(periods(wait, delay, value, options));
}

const scheduler = {
  wait: (delay, options) =>
    setTimeout(delay, undefined, binding.profile.scheduler_wait_ignores_ref ? { signal: options?.signal } : options),
  yield: () => setImmediate(),
};

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
