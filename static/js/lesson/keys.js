// The arrow keys change step. So do a clicker's PageUp and PageDown, once they cannot scroll.

import "../arrows.js";

const step = () =>
  document.querySelector(".step:is(:target, :has(:target))") ?? document.querySelector(".step");

document.addEventListener("keydown", (event) => {
  const relation = { PageUp: "prev", PageDown: "next" }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const link = relation && step()?.querySelector(`a[rel="${relation}"]`);
  if (!link || modified || event.target.closest("select")) return;
  // Only the step counts, and not the page's header or footer.
  const { top, bottom } = step().getBoundingClientRect();
  if (relation === "next" ? bottom > innerHeight + 1 : top < -1) return;
  event.preventDefault();
  link.click();
});
