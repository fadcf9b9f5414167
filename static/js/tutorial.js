// A tutorial's page: its steps, its moving diagrams and its exercises.

import { play, skip } from "./animation.js";
import { noteSolved } from "./progress.js";
import "./steps.js";
import { swapAfterScene } from "./swap.js";
import { nearest, tappedButton } from "./taps.js";

async function playDiagram(button) {
  const board = button.closest("figure").querySelector(".board");
  if (board.matches(".animating")) return skip();
  const drawing = board.innerHTML;
  await play(board, button.dataset.scene, { asked: true, lingers: true });
  board.innerHTML = drawing;
}

function answerByTap(event, board) {
  const form = board.closest(".exercise");
  const select = form.querySelector("select");
  if (!select) return tappedButton(event, board)?.click();
  const option = nearest(event, board, select.querySelectorAll("[data-point]"), (o) => o.dataset.point.split(" "));
  if (option) {
    option.selected = true;
    form.requestSubmit();
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-scene]");
  const board = event.target.closest(".board");
  if (button) playDiagram(button);
  else if (board?.matches(".animating")) skip();
  else if (board?.closest(".exercise")) answerByTap(event, board);
});

document.addEventListener("htmx:beforeRequest", (event) => {
  if (!event.target.querySelector(".animating")) return;
  event.preventDefault();
  skip();
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  document.getElementById("connection_trouble").hidden = Boolean(detail.successful);
});

document.addEventListener("htmx:beforeSwap", async (event) => {
  if (!event.detail.shouldSwap) return;
  const { id } = event.detail.target;
  await swapAfterScene(event, { lingers: true });
  document.getElementById(`${id}_verdict`)?.scrollIntoView({ block: "nearest" });
  noteSolved();
});

noteSolved();
