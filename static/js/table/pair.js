// Two dice of the players' own take two taps, which press the button for that roll.

import { keyOf } from "./input.js";
import { tell } from "./table.js";

let first = "";

function show() {
  for (const button of document.querySelectorAll('[data-half]:not([data-half=""])')) {
    button.setAttribute("aria-pressed", button.dataset.half === first);
  }
  for (const part of document.querySelectorAll("[data-die]")) {
    part.hidden = part.dataset.die !== (first ? "second" : "first");
  }
}

/** Take a face, or with none forget the first. */
function take(face) {
  const roll = first && face && document.querySelector(`[name="action"][value="r${first}${face}"]`);
  first = first ? "" : face;
  show();
  if (roll) tell("pair", roll);
}

document.addEventListener("click", ({ target }) => {
  const face = target.closest("[data-half]")?.dataset.half;
  if (face === "") document.getElementById("primary").focus({ preventScroll: true });
  if (face !== undefined) take(face);
});
document.addEventListener("keydown", (event) => {
  const key = keyOf(event);
  if (event.target.closest("input")) return;
  if (event.repeat || event.ctrlKey || event.metaKey || !document.querySelector("[data-half]"))
    return;
  if (/^[1-6]$/.test(key)) take(key);
  if (key === "escape" || key === "backspace") take("");
});
document.addEventListener("table:shown", () => {
  if (!document.querySelector("[data-half]")) first = "";
  show();
});
