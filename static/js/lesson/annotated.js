// Steps through a game: a run of diagrams that follow on from one another, shown one at a time.

import { giveBoard, present } from "./stage.js";

const KEYS = {
  ArrowLeft: { ltr: "back", rtl: "forward" },
  ArrowRight: { ltr: "forward", rtl: "back" },
};

function neighbor(exhibit, way) {
  const parts = [...exhibit.parentElement.querySelectorAll(".annotated")];
  return parts[parts.indexOf(exhibit) + (way === "back" ? -1 : 1)];
}

function show(exhibit, way, { takesFocus }) {
  const step = exhibit.closest(".step");
  giveBoard(step, exhibit, { tried: false });
  // Going back is for a second look at a position, and Watch plays its moves.
  if (way === "forward") present(step);
  const words = exhibit.querySelector("figcaption > p");
  exhibit.querySelector(".board").scrollIntoView({ block: "nearest" });
  words.scrollIntoView({ block: "nearest" });
  if (takesFocus) exhibit.querySelector(`[data-way=${way}]`).focus({ preventScroll: true });
  const place = exhibit.querySelector(".stepper b");
  document.getElementById("live_region").textContent = `${place.textContent} ${words.textContent}`;
}

function press(button) {
  if (button.matches("[aria-disabled]")) return;
  const { way } = button.dataset;
  show(neighbor(button.closest(".exhibit"), way), way, { takesFocus: true });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-way]");
  if (button) press(button);
  const next = target.closest(".play-on")?.closest(".step").querySelector(".on-stage ~ .annotated");
  // At the last diagram the pager's button goes away, and must not take the focus with it.
  if (next) show(next, "forward", { takesFocus: !next.matches(":has(~ .annotated)") });
});

// While the focus is in the game the arrow keys are its own, so they are caught before they can
// change step.
document.addEventListener(
  "keydown",
  (event) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const isInGame = event.target.closest(".annotated, .play-on");
    if (!KEYS[event.key] || modified || !isInGame) return;
    event.stopPropagation();
    const step = event.target.closest(".step");
    const way = KEYS[event.key][getComputedStyle(step).direction];
    step.querySelector(`.on-stage [data-way=${way}]`)?.click();
  },
  { capture: true },
);
