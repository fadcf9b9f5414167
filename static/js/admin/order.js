// Reorders a form's rows: with buttons, which also work by keyboard, or by dragging a handle.

let dragged = null;

/** Write each row's place into its `order` field. */
export function renumber(group) {
  group.querySelectorAll("[data-row]").forEach((row, index) => {
    row.querySelector('[name$="-order"]').value = index + 1;
  });
  group.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const { move } = target.dataset;
  if (!move) return;
  const group = target.closest("[data-rows]");
  const rows = [...group.querySelectorAll("[data-row]")];
  const row = target.closest("[data-row]");
  // The neighbor is the one that moves, so that the button keeps the focus.
  const neighbor = rows[rows.indexOf(row) + (move === "up" ? -1 : 1)];
  if (!neighbor) return;
  row[move === "up" ? "after" : "before"](neighbor);
  renumber(group);
  row.scrollIntoView({ block: "nearest" });
});

document.addEventListener("dragstart", ({ target, dataTransfer }) => {
  dragged = target.matches?.(".handle") ? target.closest("[data-row]") : null;
  if (!dragged) return;
  dataTransfer.setData("application/x-row", "");
  dataTransfer.setDragImage(dragged, 10, 10);
});

document.addEventListener("dragover", (event) => {
  const row = dragged && event.target.closest?.("[data-row]");
  if (!row) return;
  event.preventDefault();
  const { top, height } = row.getBoundingClientRect();
  if (row !== dragged) row[event.clientY < top + height / 2 ? "before" : "after"](dragged);
});

document.addEventListener("dragend", () => {
  if (dragged) renumber(dragged.closest("[data-rows]"));
  dragged = null;
});
