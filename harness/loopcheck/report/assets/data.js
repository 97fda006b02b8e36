// The arrays are the structs of details.py, field by field.
const data = JSON.parse(document.getElementById("data").textContent);
const { targets, bases } = data;
const rules = new Map(Object.entries(data.rules).map(([name, [text, cite]]) => [name, { text, cite }]));

const MARKS = { pass: "✓", diverge: "✗", late: "late", timeout: "hang", crash: "crash", undecided: "?", unsupported: "–" };
const BASIS_NAMES = { ecmascript: "ECMAScript", documented: "documented", observed: "observed" };

function fails(cell) {
  return Boolean(cell) && cell.verdict !== "pass" && cell.verdict !== "unsupported";
}

function tone(verdict) {
  return { pass: "good", unsupported: "quiet" }[verdict] ?? "bad";
}

function readCase([name, topic, summary, rule, basis, scored, source, ...shared]) {
  const outputs = shared[0].map(([lines, exit]) => ({ lines, exit }));
  const sets = shared[1].map(([profiles, count, complete, orders]) => ({
    profiles: profiles.sort(),
    count,
    complete,
    orders: orders.map(([output, conditions, lanes]) => ({ ...outputs[output], conditions, lanes })),
  }));
  const bars = shared[2].map(([output, verdict, departs, notes, broken, stderr]) => ({
    ...outputs[output], verdict, departs, notes, broken, stderr,
  }));
  const distinct = shared[3].map(([verdict, set, runs, histogram, note]) => ({
    verdict, runs, note, set: sets[set],
    histogram: histogram.map(([bar, count]) => ({ ...bars[bar], count })),
  }));
  const cells = shared[4].map((index) => distinct[index]);
  const words = [name, summary, rule, rules.get(rule)?.text].join(" ").toLowerCase();
  return { name, topic, summary, rule, basis, scored, source, sets, cells, words };
}

const cases = new Map(data.cases.map((row) => [row[0], readCase(row)]));
