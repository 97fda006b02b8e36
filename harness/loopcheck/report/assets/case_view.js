const dialog = document.getElementById("case");

function basisTag(basis) {
  return basis && el(`span.tag.${basis}`, BASIS_NAMES[basis]);
}

function outputView({ lines, exit, departs = -1 }) {
  const line = (text, index) => el(index === departs ? "li.departs" : "li", text || " ");
  const ending = exit < 0 ? `signal ${-exit}` : `exit ${exit}`;
  const showsEnd = exit !== 0 || departs === lines.length || !lines.length;
  const end = showsEnd && el(departs === lines.length ? "li.end.departs" : "li.end", ending);
  return el("ol.output", lines.map(line), end);
}

function barView(bar, runs) {
  const ruleView = (name) => el("blockquote", rules.get(name)?.text, " ", el("small", name));
  return el(
    "div.seen",
    el(
      `p.share.${tone(bar.verdict)}`,
      el("b", bar.verdict === "pass" ? "✓ allowed" : `✗ ${bar.verdict}`),
      el("span.meter", el("span", { style: `width: ${(100 * bar.count) / runs}%` })),
      el("small", `${bar.count} of ${counted(runs, "run")}`),
    ),
    outputView(bar),
    bar.notes.length > 0 && [el("p", bar.notes[0]), el("p", bar.notes.slice(1).join(" "))],
    bar.broken.map(ruleView),
    bar.stderr && el("pre", `stderr: ${bar.stderr}`),
  );
}

function setView(set, isOpen) {
  const orderView = (order, index) =>
    el(
      "div.allowed",
      outputView(order),
      order.conditions.length > 0 && el("p.quiet", `When ${order.conditions.join(", and ")}.`),
      order.lanes.length > 0 &&
        el("details.fold", { open: isOpen && index === 0 && "" }, el("summary", "Timeline"), drawLanes(order.lanes)),
    );
  const unlisted = set.count - set.orders.length;
  const count = `${set.complete ? "" : "at least "}${counted(set.count, "order")}`;
  return [
    el("h3", `Allowed: ${count} `, el("small", `on ${set.profiles.join(", ")}`)),
    set.orders.map(orderView),
    unlisted > 0 && el("p.quiet", `And ${unlisted} more, which loopcheck explain sums up.`),
  ];
}

function copyable(title, text, isFolded) {
  const body = el("pre", text);
  const copy = async ({ target: button }) => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // Without access to the clipboard, leave the text selected for the reader to copy.
      body.closest("details")?.setAttribute("open", "");
      getSelection().selectAllChildren(body);
    }
  };
  const heading = el("h3", title, el("button", { type: "button", click: copy }, "Copy"));
  return [heading, isFolded ? el("details.fold", el("summary", "Show the text"), body) : body];
}

function targetTabs(entry, chosen) {
  const tab = (target, index) => {
    const cell = entry.cells[index];
    const attributes = { href: caseAddress(entry, target), "aria-current": index === chosen && "true" };
    return cell && el(`a.${tone(cell.verdict)}`, attributes, `${MARKS[cell.verdict]} ${target.name}`);
  };
  return el("nav.tabs", { "aria-label": "Targets" }, targets.map(tab));
}

function chooseTarget(entry, key) {
  const named = targets.findIndex((target, index) => target.key === key && entry.cells[index]);
  return [named, entry.cells.findIndex(fails), entry.cells.findIndex(Boolean)].find((index) => index >= 0);
}

function caseHeader(entry, chosen) {
  const rule = rules.get(entry.rule);
  return el(
    "header",
    el("button.close", { type: "button", "aria-label": "Close", click: () => dialog.close() }, "✕"),
    el("h2", { id: "case-name" }, entry.name),
    el("p", entry.summary),
    rule && el("p.quiet", basisTag(entry.basis), " ", rule.text, rule.cite && ` (${rule.cite})`),
    chosen !== undefined && targetTabs(entry, chosen),
  );
}

function showCase(entry, key) {
  const chosen = chooseTarget(entry, key);
  const [target, cell] = [targets[chosen], entry.cells[chosen]];
  const [first, ...otherSets] = new Set([cell?.set, ...entry.sets].filter(Boolean));
  const program = el(
    "section",
    el("h3", "Program"),
    entry.source ? sourceListing(entry.source) : el("p.quiet", "It was not at hand when this report was made."),
    copyable("Reproduce", commands(entry, target, cell), false),
    fails(cell) && copyable("Bug report", bugReport(entry, target, cell), true),
  );
  const unlisted = cell && cell.histogram.reduce((rest, bar) => rest - bar.count, cell.runs);
  const verdict = el(
    "section",
    cell && [
      el("h3", "Printed ", el("small", `by ${target.label}`)),
      cell.note && el("p", `${cell.verdict}: ${cell.note}`),
      cell.histogram.map((bar) => barView(bar, cell.runs)),
      unlisted > 0 && el("p.quiet", `${counted(unlisted, "more run")} printed other outputs.`),
    ],
    first && setView(first, true),
    otherSets.map((set) => setView(set, false)),
  );
  dialog.replaceChildren(caseHeader(entry, chosen), el("div.panes", verdict, program));
  if (!dialog.open) dialog.showModal();

  (dialog.querySelector("[aria-current]") ?? dialog.querySelector(".close")).focus();
}

dialog.addEventListener("click", (event) => {
  const tab = event.target.closest(".tabs a");
  if (event.target === dialog) dialog.close();
  if (!tab) return;
  // Going through the targets of one case should not fill the history.
  event.preventDefault();
  location.replace(tab.href);
});

dialog.addEventListener("keydown", (event) => {
  const side = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[event.key];
  if (side && !event.altKey) event.target.closest(".tabs a")?.[side]?.click();
});
