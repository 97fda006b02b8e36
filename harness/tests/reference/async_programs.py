"""Random programs of async generators, `for await` and promises that print their hop counts."""

import random

RUNNER = """
let hop, events;
const log = (label) => { events.push(`${label}@${hop}`); };
const show = (value) => value instanceof Error ? value.name : value?.then ? 'promise'
  : value && typeof value === 'object' && 'done' in value ? `${show(value.value)}/${value.done}`
  : String(value);
const watch = (label, promise) =>
  promise.then((v) => log(`${label}=${show(v)}`), (e) => log(`${label}!${show(e)}`));
const after = (n, value) => n ? Promise.resolve().then(() => after(n - 1, value)) : value;
const thenable = (value) => ({ then(resolve) { log('then'); resolve(value); } });
class Subclass extends Promise {}
const byHand = (key, wrap, methods) => ({
  [key]() {
    let left = 2;
    const iterator = { next() { log('next'); return wrap({ value: left, done: left-- <= 0 }); } };
    for (const name of methods) {
      iterator[name] = (value) => { log(name); return wrap({ value, done: true }); };
    }
    return iterator;
  },
});
process.on('unhandledRejection', (reason) => log(`unhandled ${show(reason)}`));
function run(index) {
  if (events) console.log(index - 1, events.join(' '));
  if (index === scenarios.length) return;
  events = [];
  hop = 0;
  const count = () => { if (++hop < 150) queueMicrotask(count); };
  queueMicrotask(count);
  watch('end', scenarios[index]());
  setImmediate(run, index + 1);
}
run(0);
"""


def program(scenarios):
    """A program that prints one line for each body of an async function in `scenarios`."""
    functions = ",\n".join(f"async () => {{\n{body}\n}}" for body in scenarios)
    return f"const scenarios = [\n{functions}\n];\n{RUNNER}"


class Scenario:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.labels = 0

    def pick(self, *makers):
        return self.random.choice(makers)()

    def label(self):
        self.labels += 1
        return f"'{self.labels}'"

    def value(self):
        n = self.label()
        return self.random.choice(
            [
                n,
                n,
                n,
                f"Promise.resolve({n})",
                f"Promise.reject({n})",
                f"after(2, {n})",
                f"thenable({n})",
                f"Subclass.resolve({n})",
                f"(async () => {{ await 0; return {n} }})()",
                f"Promise.resolve({n}).finally(() => log('finally'))",
                f"Promise.race([after(1, {n}), thenable(0)])",
                f"Promise.any([Promise.reject(0), after(1, {n})])",
                f"Promise.all([{n}, thenable(0)])",
            ]
        )

    def source(self, depth):
        methods = self.random.choice(["[]", "['return']", "['return', 'throw']"])
        wrap = self.random.choice(["(r) => r", "async (r) => r", "(r) => after(1, r)"])
        simple = [
            lambda: f"[{self.value()}, {self.value()}]",
            lambda: f"byHand(Symbol.asyncIterator, {wrap}, {methods})",
            lambda: f"byHand(Symbol.iterator, (r) => r, {methods})",
            lambda: (
                f"(function* () {{ try {{ yield {self.value()}; yield {self.value()} }}"
                " finally { log('closed') } })()"
            ),
        ]
        return self.pick(*simple, *[lambda: self.generator(depth - 1)] * (5 if depth else 0))

    def generator(self, depth):
        return f"(async function* () {{\n{self.block(depth, True, False)}\n}})()"

    def block(self, depth, yields, in_loop):
        count = self.random.randint(1, 3)
        return "\n".join(self.statement(depth, yields, in_loop) for _ in range(count))

    def statement(self, depth, yields, in_loop):
        def inner(looping=in_loop):
            return f"{{\n{self.block(depth - 1, yields, looping)}\n}}"

        makers = [
            lambda: f"log({self.label()})",
            lambda: f"await {self.value()}",
            lambda: f"log(show(await {self.value()}))",
            lambda: self.random.choice(["return", f"return {self.value()}", "throw 'thrown'"]),
        ]
        if yields:
            makers += [lambda: f"log(show(yield {self.value()}))"] * 4
            makers += [lambda: f"yield* {self.source(depth)}"] * 2
        if in_loop:
            makers += [lambda: self.random.choice(["break", "continue"])] * 2
        if depth:
            makers += [
                lambda: f"try {inner()} catch (e) {{ log(show(e)) }}",
                lambda: f"try {inner()} finally {inner()}",
                lambda: f"for await (const x of {self.source(depth)}) {{ log(x); {inner(True)} }}",
                lambda: (
                    f"for (const x of byHand(Symbol.iterator, (r) => r, ['return'])) {inner(True)}"
                ),
            ]
        return self.pick(*makers)

    def request(self):
        method = self.random.choice(["next", "next", "next", "return", "throw"])
        call = f"watch({self.label()}, it.{method}({self.value()}));"
        return self.random.choice([call, call, f"await {call}", f"await 0; {call}"])

    def body(self):
        if self.random.random() < 0.6:
            requests = "\n".join(self.request() for _ in range(self.random.randint(2, 6)))
            return f"const it = {self.generator(2)};\n{requests}"
        leave = self.random.choice(["", "break", "continue outer", "break outer", "return 1"])
        return (
            f"outer: for (const round of [1, 2]) for await (const x of {self.source(3)}) {{\n"
            f"log(x)\n{self.statement(1, False, True)}\n{leave}\n}}"
        )
