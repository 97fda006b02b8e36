function shellWord(text) {
  const word = text.startsWith("-") ? `./${text}` : text;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function commands(entry, target, cell) {
  const name = shellWord(entry.name);
  if (!cell) return `loopcheck explain ${name}`;
  return `loopcheck run ${target.runWords} ${name}\nloopcheck explain ${name} ${target.explainWords}`;
}

// A fence longer than any run of backticks inside cannot be closed by the text.
function fenced(text, language = "text") {
  const runs = text.match(/`+/g) ?? [];
  const fence = "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), 3));
  return `${fence}${language}\n${text}\n${fence}`;
}

function outputText({ lines, exit }) {
  return [...lines, ...(exit ? [`(exit code ${exit})`] : [])].join("\n");
}

function bugReport(entry, target, cell) {
  const [seen] = cell.histogram;
  const { count, complete, orders } = cell.set;
  const rule = rules.get(entry.rule);
  const facts = [
    `Runtime: ${target.label}`,
    `Compared with: ${target.profile}`,
    `Case: ${entry.name}`,
    rule && `Rule (${BASIS_NAMES[entry.basis] ?? "unknown basis"}): ${rule.text}`,
    rule?.cite && `Source: ${rule.cite}`,
  ];
  const allowed = `${complete ? "" : "at least "}${counted(count, "order")}`;
  return [
    "**The event loop behaves differently from Node.js**",
    fenced(facts.filter(Boolean).join("\n")),
    entry.source && `Program:\n\n${fenced(entry.source, "js")}`,
    orders[0] && `Expected (Node allows ${allowed}${count > 1 ? "; this is the likeliest" : ""}):`,
    orders[0] && fenced(outputText(orders[0])),
    seen && `Actual, in ${seen.count} of ${counted(cell.runs, "run")}:`,
    seen && fenced(outputText(seen)),
    seen && `Why:\n\n${fenced([...seen.notes, seen.stderr].filter(Boolean).join("\n"))}`,
    `To reproduce:\n\n${fenced(commands(entry, target, cell), "sh")}`,
  ].filter(Boolean).join("\n\n");
}
