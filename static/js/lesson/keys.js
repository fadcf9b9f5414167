// The arrow keys change step. So do a clicker's PageUp and PageDown, once they can neither step
// through a game nor scroll.

import "../arrows.js";

const CLICKER = { PageUp: ["prev", "back"], PageDown: ["next", "forward"] };
const step = () =>
  document.querySelector(".step:is(:target, :has(:target))") ?? document.querySelector(".step");

document.addEventListener("keydown", (event) => {
  const [relation, way] = CLICKER[event.key] ?? [];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const link = relation && step()?.querySelector(`a[rel="${relation}"]`);
  if (!relation || modified || event.target.closest("select, .ask")) return;
  const turn = step()?.querySelector(`.on-stage [data-way=${way}]:not([aria-disabled])`);
  if (turn) {
    event.preventDefault();
    return turn.click();
  }
  if (!link) return;
  // Only the step counts, and not the page's header or footer.
  const { top, bottom } = step().getBoundingClientRect();
  if (relation === "next" ? bottom > innerHeight + 1 : top < -1) return;
  event.preventDefault();
  link.click();
});
