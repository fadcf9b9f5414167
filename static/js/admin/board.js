// The board editor. It only reports clicks: the server turns them into notation, for any game.

import { enableBoards } from "../moving.js";
import { pointOf } from "../taps.js";
import { post } from "./post.js";

const editor = document.getElementById("step_editor");
const form = editor.closest("form");
const NOTATION = ["position", "moves", "arrows", "marks", "right", "replies"];
let queue = Promise.resolve();

/** Send a command for a figure's row, or none to redraw it, after those sent before it. */
export function send(row, command = "") {
  queue = queue.then(() => exchange(row, command));
}

async function exchange(row, command) {
  const field = (name) => row.querySelector(`[name$="-${name}"]`);
  const widget = row.querySelector(".board-editor");
  const tutorial = editor.dataset.tutorial || form.elements.tutorial.value;
  if (!row.isConnected || field("position").closest("[hidden]")) return widget.replaceChildren();

  const body = new URLSearchParams({ ...widget.dataset, command, tutorial, number: form.elements.number.value });
  for (const name of ["kind", "goal", ...NOTATION]) body.set(name, field(name).value);
  const reply = await post(editor.dataset.board, body);
  if (!reply) return;

  const focused = widget.contains(document.activeElement) && document.activeElement.dataset.command;
  widget.innerHTML = reply.html;
  enableBoards();
  if (focused) (widget.querySelector(`[data-command="${focused}"]`) ?? widget.querySelector("button")).focus();
  if (!reply.values) return;
  Object.assign(widget.dataset, { tool: reply.values.tool, picked: reply.values.picked });
  for (const name of NOTATION) {
    const input = field(name);
    const isBeingTyped = input === document.activeElement || input.value !== body.get(name);
    if (input.value !== reply.values[name] && (command || !isBeingTyped)) {
      input.value = reply.values[name];
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
  if (command.startsWith("reply")) field("replies").focus();
}

form.addEventListener("click", (event) => {
  const row = event.target.closest(".inline-related");
  const button = event.target.closest("[data-command]");
  const board = event.target.closest(".editor-board .board");
  if (button) send(row, button.dataset.command);
  if (board && !board.querySelector(".spots")) {
    const { x, y } = pointOf(event, board);
    send(row, `tap ${Math.round(x)} ${Math.round(y)}`);
  }
});

form.addEventListener("input", ({ target, isTrusted }) => {
  if (isTrusted && NOTATION.some((name) => target.name?.endsWith(`-${name}`))) send(target.closest(".inline-related"));
});

form.addEventListener("board:move", ({ detail: button }) => button.click());

form.addEventListener("change", ({ target }) => {
  if (target.matches("[data-reply]")) send(target.closest(".inline-related"), `reply ${target.value}`);
});
