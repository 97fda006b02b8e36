// All state lives in the fragment, so that any view can be linked to.
const FILTERS = ["q", "target", "topic", "basis", "show", "rule"];

function readAddress() {
  const fragment = location.hash.slice(1);
  return fragment.includes("=") ? Object.fromEntries(new URLSearchParams(fragment)) : {};
}

function address(state) {
  const query = new URLSearchParams(Object.entries(state).filter(([, value]) => value));
  return `#${query.toString().replaceAll("%2F", "/")}`;
}

function filtersOf(state) {
  return Object.fromEntries(FILTERS.map((name) => [name, state[name] ?? ""]));
}

function caseAddress(entry, target) {
  return address({ ...filtersOf(readAddress()), case: entry.name, on: target?.key });
}
