const form = document.getElementById("filters");
let listed;

// Returns whether the list changed.
function applyFilters(filters) {
  if (listed === address(filters)) return false;
  listed = address(filters);
  for (const field of form.elements) field.value = filters[field.name];
  showList(filters);
  return true;
}

function followAddress() {
  const state = readAddress();
  const filters = filtersOf(state);
  const entry = cases.get(state.case);
  const hasChanged = applyFilters(filters);
  if (entry) showCase(entry, state.on);
  else if (dialog.open) dialog.close();
  if (state.case && !entry) document.getElementById("tally").prepend(`This report has no case ${state.case}. `);
  const asksForList = Object.values(filters).some(Boolean) && hasChanged;
  if (asksForList || (state.case && !entry)) document.getElementById("divergences").scrollIntoView();
}

function replaceAddress(filters) {
  history.replaceState(null, "", address(filters) === "#" ? location.href.split("#")[0] : address(filters));
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const filters = filtersOf(Object.fromEntries(new FormData(form)));
  replaceAddress(filters);
  applyFilters(filters);
});

dialog.addEventListener("close", () => {
  if (!dialog.open && readAddress().case) replaceAddress(filtersOf(readAddress()));
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || dialog.open || event.target === form.elements.q) return;
  event.preventDefault();
  form.elements.q.focus();
});

// A link to the filters that are already set changes no address, but should still lead to the list.
document.querySelector("main").addEventListener("click", (event) => {
  const isSame = event.target.closest("a")?.hash === location.hash && location.hash.includes("=");
  if (isSame) document.getElementById("divergences").scrollIntoView();
});

addEventListener("hashchange", followAddress);
followAddress();
