const PHASES = ["main", "timers", "pending", "idle", "prepare", "poll", "check", "close", "before-exit", "exit"];
const USUAL_PHASES = ["main", "timers", "poll", "check"];

// Time runs down the page, and each phase has a lane.
function drawLanes(rows) {
  const used = new Set(rows.map(([, phase]) => phase));
  const phases = PHASES.filter((phase) => used.has(phase) || USUAL_PHASES.includes(phase));
  const body = rows.map(([iteration, phase, callback, origin, printed], index) => {
    const opensIteration = index === 0 || rows[index - 1][0] !== iteration;
    const turn = el(
      printed.length ? "div.turn" : "div.turn.silent",
      el("span", callback, " ", origin && el("small", origin)),
      printed.map((line) => el("code", line)),
    );
    return el(
      opensIteration ? "tr.opens" : "tr",
      el("th", { scope: "row" }, opensIteration && iteration > 0 && iteration),
      phases.map((lane) => el("td", lane === phase && turn)),
    );
  });
  const heading = (phase) => el(used.has(phase) ? "th" : "th.unused", { scope: "col" }, phase);
  const head = el("tr", el("th", { scope: "col", title: "Iteration" }, "iter."), phases.map(heading));
  return el("div.scroll", { tabindex: 0 }, el("table.lanes", el("thead", head), el("tbody", body)));
}
