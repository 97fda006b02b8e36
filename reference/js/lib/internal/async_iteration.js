// `for await` and async generators with V8's hop counts. rewrite.c turns
//
//   async function* f() { await a; yield* b; return c }
// into
//   async function* f() { adopt(function* () { pass(yield wait(a)); yield* delegate(b); return pass(yield wait(c)) }()) }
//
// so the engine still makes the generator object, while the methods below drive its body. A `for await` becomes a
// plain `for…of` over a Loop, which holds one value at a time, inside a `while` that awaits the next.

const describe = (value) => (Object(value) === value ? '#<Object>' : String(value));

function checkResult(result) {
  if (Object(result) !== result) throw new TypeError(`Iterator result ${describe(result)} is not an object`);
  return result;
}

// Calls back when `await value` would resume.
async function afterAwait(value, onValue, onError) {
  let result;
  try {
    result = await value;
  } catch (error) {
    onError(error);
    return;
  }
  onValue(result);
}

function closeQuietly(iterator) {
  try {
    iterator.return?.();
  } catch {
    // The error that caused the closing wins.
  }
}

function closeForLackOfThrow(iterator) {
  if (iterator.return) checkResult(iterator.return());
  throw new TypeError("The iterator does not provide a 'throw' method");
}

function asyncFromSync(iterator) {
  const { next } = iterator;
  const closesOnRejection = !binding.profile.sync_iterator_stays_open_on_rejection;
  const method = (name) => (...args) =>
    new Promise((resolve, reject) => {
      const call = name === 'next' ? next : iterator[name];
      if (name !== 'next' && (call === undefined || call === null)) {
        if (name === 'return') resolve({ value: args[0], done: true });
        else if (closesOnRejection) closeForLackOfThrow(iterator);
        else reject(args[0]);
        return;
      }
      const { done, value } = checkResult(call.apply(iterator, args));
      const fail = (error) => {
        if (closesOnRejection && !done && name !== 'return') closeQuietly(iterator);
        reject(error);
      };
      afterAwait(value, (awaited) => resolve({ value: awaited, done: !!done }), fail);
    });
  return { next: method('next'), return: method('return'), throw: method('throw') };
}

function openAsync(iterable) {
  const method = iterable?.[Symbol.asyncIterator] ?? undefined;
  if (method !== undefined) return method.call(iterable);
  // V8 would quote the program's source in this error.
  if (typeof iterable?.[Symbol.iterator] !== 'function') throw new TypeError('value is not iterable');
  return asyncFromSync(iterable[Symbol.iterator]());
}

class Loop {
  #source;
  left = false;
  threw = false;
  closing;
  #next;
  #step;

  constructor(iterable) {
    this.#source = openAsync(iterable);
    this.#next = this.#source.next;
  }

  request() {
    return this.#next.call(this.#source);
  }

  accept(result) {
    if (checkResult(result).done) return false;
    this.#step = { value: result.value, done: false };
    return true;
  }

  // Returns true if `closing` has to be awaited.
  close() {
    const method = this.left ? (this.#source.return ?? undefined) : undefined;
    if (method === undefined) return false;
    this.closing = method.call(this.#source);
    return true;
  }

  check(result) {
    checkResult(result);
  }

  [Symbol.iterator]() {
    return this;
  }

  next() {
    const step = this.#step ?? { done: true };
    this.#step = undefined;
    return step;
  }

  return() {
    this.left = true;
    return {};
  }
}

// What a body yields to ask something of its driver. Any other value is the program's own `yield`.
class Order {
  #brand;

  constructor(kind, value) {
    this.kind = kind;
    this.value = value;
  }

  static from(yielded) {
    return Object(yielded) === yielded && #brand in yielded ? yielded : new Order('yield', yielded);
  }
}

const wait = (value) => new Order('wait', value);

function* delegate(iterable) {
  const inner = openAsync(iterable);
  const { next } = inner;
  let received = { mode: 'next', value: undefined };
  for (;;) {
    const { mode, value } = received;
    const method = mode === 'next' ? next : (inner[mode] ?? undefined);
    if (method === undefined && mode === 'return') yield new Order('return', yield wait(value));
    if (method === undefined && mode === 'throw') {
      if (inner.return) checkResult(yield wait(inner.return()));
      throw new TypeError("The iterator does not provide a 'throw' method");
    }
    const result = checkResult(yield wait(method.call(inner, value)));
    if (result.done && mode === 'return') yield new Order('return', result.value);
    if (result.done) return result.value;
    received = yield new Order('relay', result.value);
  }
}

class Driver {
  #body;
  #requests = [];
  #state = 'new';
  #relaying = false;

  constructor(body) {
    this.#body = body;
  }

  enqueue(mode, value) {
    return new Promise((resolve, reject) => {
      this.#requests.push({ mode, value, resolve, reject });
      if (this.#requests.length === 1) this.#serve();
    });
  }

  #serve() {
    while (this.#requests.length > 0) {
      const { mode, value, resolve, reject } = this.#requests[0];
      if (this.#state === 'new') this.#state = mode === 'next' ? 'started' : 'done';
      if (mode === 'return' || this.#state === 'started') {
        this.#start(mode, value);
        return;
      }
      if (mode === 'next') resolve({ value: undefined, done: true });
      else reject(value);
      this.#requests.shift();
    }
  }

  #start(mode, value) {
    const relaying = this.#relaying;
    this.#relaying = false;
    const resume = (how, sent) => (relaying ? this.#resume('next', { mode: how, value: sent }) : this.#resume(how, sent));
    const fail = (error) => {
      // Some versions of V8 carry on as if next() had been called, against the standard.
      if (relaying) binding.refuse('return() of a rejected promise through yield*');
      resume('throw', error);
    };
    if (mode === 'return') afterAwait(value, (awaited) => resume('return', awaited), fail);
    else resume(mode, value);
  }

  #answer(how, result) {
    this.#requests[0][how](result);
    this.#requests.shift();
    this.#serve();
  }

  #resume(mode, sent) {
    let step;
    try {
      step = this.#body[mode](sent);
    } catch (error) {
      this.#state = 'done';
      this.#answer('reject', error);
      return;
    }
    if (step.done) {
      this.#state = 'done';
      this.#answer('resolve', { value: step.value, done: true });
    } else {
      this.#obey(Order.from(step.value));
    }
  }

  #obey({ kind, value }) {
    const deliver = (yielded) => {
      this.#relaying = kind === 'relay';
      this.#answer('resolve', { value: yielded, done: false });
    };
    const fail = (error) => this.#resume('throw', error);
    if (kind === 'return') this.#resume('return', value);
    else if (kind === 'wait') afterAwait(value, (awaited) => this.#resume('next', awaited), fail);
    else if (kind === 'yield' || binding.profile.yield_star_awaits_values) afterAwait(value, deliver, fail);
    else deliver(value);
  }
}

const AsyncGeneratorPrototype = Object.getPrototypeOf(async function* () {}).prototype;
const engineNext = AsyncGeneratorPrototype.next;
const drivers = new WeakMap();
let adopted;

// The engine's generator runs once, only to hand its body over.
function driverOf(generator) {
  if (!drivers.has(generator)) {
    adopted = undefined;
    engineNext.call(generator);
    if (adopted === undefined) binding.refuse('an async generator method called on something else than a generator in a source file');
    drivers.set(generator, new Driver(adopted));
  }
  return drivers.get(generator);
}

for (const mode of ['next', 'return', 'throw']) {
  AsyncGeneratorPrototype[mode] = {
    [mode](value) {
      return driverOf(this).enqueue(mode, value);
    },
  }[mode];
}

module.exports = {
  adopt(body) {
    adopted = body;
  },
  delegate,
  // For library code, which is not rewritten: an async generator whose body awaits with `yield wait(value)`.
  async *generator(body) {
    adopted = body;
  },
  loop: (iterable) => new Loop(iterable),
  pass: (value) => value,
  refuseUnscanned: () => binding.refuse('async iteration or import() in a file with ambiguous slashes'),
  wait,
};
