"""Inputs that are not in the suite."""

import random

SMALL = """
const { EventEmitter } = require('node:events');
const bell = new EventEmitter().on('ring', (who) => console.log(who));
setImmediate(() => bell.emit('ring', 'immediate'));
process.nextTick(() => bell.emit('ring', 'tick'));
Promise.resolve('promise').then((who) => bell.emit('ring', who));
"""

SCHEDULERS = {
    "timeouts": "setTimeout({}, 1)",
    "immediates": "setImmediate({})",
    "ticks": "process.nextTick({})",
}


def many_callbacks(kind: str, count: int, closures: bool = False) -> str:
    call = SCHEDULERS[kind].format("() => tally()" if closures else "tally")
    return f"""
let calls = 0;
function tally() {{ if (++calls === {count}) console.log('done'); }}
for (let i = 0; i < {count}; i++) {call};
"""


def racing(chance: random.Random) -> str:
    """200 callbacks that each print a line: 20 racing timers, 8 pool jobs, and what they queue."""
    starts = [f"setTimeout(() => {{ BODY }}, {chance.randint(1, 20)});" for _ in range(20)]
    starts += ["fs.stat(__filename, () => { BODY });"] * 8
    chance.shuffle(starts)
    bodies = [[f"console.log({number});"] for number in range(len(starts))]
    for number in range(len(starts), 200):
        queue = chance.choice(["process.nextTick", "queueMicrotask"] * 4 + ["setImmediate"])
        chance.choice(bodies).append(f"{queue}(() => console.log({number}));")
    lines = (start.replace("BODY", " ".join(b)) for start, b in zip(starts, bodies, strict=True))
    return "\n".join(["const fs = require('node:fs');", *lines])


def sleeping(number: int) -> str:
    return f"setTimeout(() => console.log('woke', {number}), 200);"
