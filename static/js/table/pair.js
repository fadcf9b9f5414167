// Two dice of the players' own take two taps, which press the button for that roll.

let first = "";

function show() {
  for (const button of document.querySelectorAll("[data-half]")) {
    button.setAttribute("aria-pressed", button.dataset.half === first);
  }
}

function take(face) {
  const roll = first && document.querySelector(`[name="action"][value="r${first}${face}"]`);
  first = first ? "" : face;
  show();
  if (roll) document.dispatchEvent(new CustomEvent("table:pair", { detail: roll }));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-half]");
  if (button) take(button.dataset.half);
});
document.addEventListener("keydown", ({ key, repeat }) => {
  if (/^[1-6]$/.test(key) && !repeat && document.querySelector("[data-half]")) take(key);
  if (key === "Escape") first = "";
  show();
});
document.addEventListener("table:shown", () => {
  if (!document.querySelector("[data-half]")) first = "";
  show();
});
