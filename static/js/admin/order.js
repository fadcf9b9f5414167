// Moves an inline's rows with buttons, which unlike dragging also work by keyboard.

const ROWS = ":is(tr.form-row, div.inline-related:not(.tabular)):not(.empty-form)";

/** Write each row's place into its `order` field. */
export function renumber(group) {
  group.querySelectorAll(ROWS).forEach((row, index) => {
    row.querySelector('[name$="-order"]').value = index + 1;
  });
}

document.addEventListener("click", ({ target }) => {
  const { move } = target.dataset;
  if (!move) return;
  const group = target.closest(".inline-group");
  const rows = [...group.querySelectorAll(ROWS)];
  const row = target.closest(ROWS);
  // The neighbor is the one that moves, so that the button keeps the focus.
  const neighbor = rows[rows.indexOf(row) + (move === "up" ? -1 : 1)];
  if (!neighbor) return;
  row[move === "up" ? "after" : "before"](neighbor);
  renumber(group);
  row.scrollIntoView({ block: "nearest" });
  row.dispatchEvent(new Event("input", { bubbles: true }));
});

// A tutorial's list looks reordered at once, but is not until it is saved.
const steps = document.getElementById("steps-group");
if (steps) {
  const order = () => [...steps.querySelectorAll(ROWS)].map((row) => row.id).join();
  let saved = order();
  steps.closest("form").addEventListener("submit", () => (saved = order()));
  addEventListener("beforeunload", (event) => order() !== saved && event.preventDefault());
}
