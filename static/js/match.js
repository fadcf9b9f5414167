// A game's page: taps on the board, keys, and a screen that stays awake.

import "./live.js";
import "./room.js";
import { interrupt, table } from "./table.js";
import { tappedButton } from "./taps.js";

document.addEventListener("click", (event) => {
  if (event.target.closest("a, button") || interrupt()) return;
  const board = event.target.closest(".board");
  if (board) tappedButton(event, board)?.click();
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input")) return;
  if (event.key === "Escape") interrupt();
  const controls = table().querySelectorAll("[data-key]");
  const control = [...controls].find(({ dataset }) => dataset.key === event.key.toLowerCase());
  // A key that is held down must not play for one player after another.
  if (event.repeat && (control || event.key === "Enter")) event.preventDefault();
  else if (control && !interrupt()) control.click();
});

function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();
