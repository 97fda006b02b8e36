// How many generations of microtasks Node's fs/promises takes from a request's last completion to
// the caller's `then`. Node's layers of async functions are replaced here by their count.

const { profile } = binding;

const CLOSE_HOPS = 6;

// A request that is one system call. Recapturing the stack adds a `then`, and on failure a
// returned promise.
function oneCall(request, failed) {
  const hops = !profile.fs_promises_recapture_stack ? 2 : failed ? 5 : 3;
  if (request.op.endsWith('stat') && profile.fs_stat_awaits_signal_race) return hops + 1;
  return request.withFileTypes && !failed ? hops + 2 : hops;
}

function wholeFile(request, error, syscall, oneTrip) {
  if (oneTrip) return 2;
  if (request.path === undefined) {
    const hops = oneCall(request, error !== null && error.name !== 'AbortError');
    return request.op === 'writeFile' ? hops + 1 : hops;
  }
  if (error === null) return CLOSE_HOPS + 4;
  return syscall === 'open' ? oneCall(request, true) + 1 : CLOSE_HOPS + 6;
}

function hopsOf(request, error, syscall, oneTrip) {
  if (request.op.endsWith('File')) return wholeFile(request, error, syscall, oneTrip);
  if (request.op === 'close') return CLOSE_HOPS;
  return oneCall(request, error !== null);
}

// Submits the request. The promise settles with convert(value), or with undefined.
exports.promiseOf = (request, convert) =>
  new Promise((resolve, reject) => {
    request.promised = true;
    require('internal/fs_request').submit(request, (error, value, syscall, oneTrip) => {
      const settle = () => (error ? reject(error) : resolve(convert?.(value)));
      binding.afterHops(hopsOf(request, error, syscall, oneTrip) - 1, settle);
    });
  });

// Runs `start`, which returns a promise. What it throws is a rejection that the caller's `then`
// sees after `hops`. An async function would not do: returning a promise from one costs hops.
exports.rejectingThrows = (start, hops = 1) => {
  try {
    return start();
  } catch (error) {
    return new Promise((resolve, reject) => binding.afterHops(hops - 1, () => reject(error)));
  }
};
