const FIRST_RULES = 25;
const OPEN_RULES = 3;
const NAMED_TARGETS = 4;

function chosenColumns(filters) {
  return [...targets.keys()].filter((index) => !filters.target || targets[index].key === filters.target);
}

function matchingCases(filters) {
  const words = filters.q.toLowerCase().split(/\s+/);
  const columns = chosenColumns(filters);
  const wanted = { all: Boolean, unsupported: (cell) => cell?.verdict === "unsupported" }[filters.show] ?? fails;
  return [...cases.values()].filter(
    (entry) =>
      ["topic", "basis", "rule"].every((name) => !filters[name] || entry[name] === filters[name]) &&
      words.every((word) => entry.words.includes(word)) &&
      columns.some((index) => wanted(entry.cells[index])),
  );
}

function byRule(entries) {
  const rank = ({ basis }) => (basis ? bases.indexOf(basis) : bases.length);
  const groups = [...Map.groupBy(entries, (entry) => entry.rule).values()];
  return groups.sort((a, b) => rank(a[0]) - rank(b[0]) || b.length - a.length);
}

function caseTable(entries, filters) {
  const chosen = targets.find((target) => target.key === filters.target);
  const cellView = (entry, target, cell) => {
    if (!cell) return el("td");
    const attributes = { href: caseAddress(entry, target), "aria-label": `${target.name}: ${cell.verdict}` };
    return el(fails(cell) ? "td.fault" : `td.${tone(cell.verdict)}`, el("a", attributes, MARKS[cell.verdict]));
  };
  const row = (entry) =>
    el(
      "tr",
      el(
        "th",
        { scope: "row" },
        el("a", { href: caseAddress(entry, chosen) }, entry.name),
        el("small", entry.summary, !entry.scored && " Not scored."),
      ),
      targets.map((target, index) => cellView(entry, target, entry.cells[index])),
    );
  const table = el(
    "table.grid.cases",
    { style: `--columns: ${targets.length}` },
    el("colgroup", el("col.lead"), targets.map(() => el("col"))),
    el("thead", el("tr", el("td"), targets.map((target) => el("th", { scope: "col" }, target.name)))),
    el("tbody", entries.map(row)),
  );
  return el("div.scroll", { tabindex: 0 }, table);
}

function ruleGroup(entries, filters, isOpen) {
  const { rule, basis } = entries[0];
  const failing = chosenColumns(filters).filter((index) => entries.some((entry) => fails(entry.cells[index])));
  const names = failing.map((index) => targets[index].name);
  if (names.length > NAMED_TARGETS) names.splice(NAMED_TARGETS - 1, Infinity, `${names.length - NAMED_TARGETS + 1} more`);
  const summary = el(
    "summary",
    el("span", basisTag(basis)),
    el("span", rules.get(rule)?.text ?? (rule || "Programs that name no rule")),
    el("span.who", names.length > 0 && el("span.bad", `✗ ${names.join(", ")}`), el("small", counted(entries.length, "case"))),
  );
  const group = el("details.rule", summary);
  // The tables of all rules together would hold over ten thousand cells.
  const fill = () => {
    if (group.childElementCount > 1) return;
    const link = rule && el("a", { href: address({ rule, show: filters.show }) }, `Link to ${rule}`);
    group.append(caseTable(entries, filters), el("p.legend", link, el("span", rules.get(rule)?.cite)));
  };
  group.addEventListener("toggle", fill);
  group.open = isOpen;
  if (isOpen) fill();
  return group;
}

function showList(filters) {
  const entries = matchingCases(filters);
  const groups = byRule(entries);
  const views = groups.map((group) => ruleGroup(group, filters, groups.length <= OPEN_RULES));
  const rest = views.splice(FIRST_RULES);
  const showRest = ({ target: button }) => {
    button.replaceWith(...rest);
    rest[0].querySelector("summary").focus();
  };
  if (rest.length) views.push(el("button.more", { type: "button", click: showRest }, `Show ${counted(rest.length, "more rule")}`));
  document.getElementById("rules").replaceChildren(...views);

  const isFiltered = Object.values(filters).some(Boolean);
  const none = isFiltered ? "No case matches." : "None: every target printed only what Node allows.";
  const tally = entries.length ? `${counted(entries.length, "case")} under ${counted(groups.length, "rule")}.` : none;
  document.getElementById("tally").replaceChildren(tally, " ", isFiltered ? el("a", { href: "#divergences" }, "Clear the filters") : "");
}
