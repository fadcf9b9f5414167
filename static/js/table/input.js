// Taps and keys at the table. A double tap counts once, and a tap that carries a choice counts
// even during an animation: a button marked `data-waits` is pressed when the table is ready.

import { skip } from "../animation.js";
import { tappedButton } from "../taps.js";
import { tumble } from "./acting.js";
import { isBusy, isPlaying, table } from "./table.js";

const DOUBLE_TAP = 400;
const FINGER = 24;
// Rematch and the replay appear where the die was, under a finger that may still be tapping.
const CELEBRATION = 1500;

const trouble = document.getElementById("move_trouble");
const waiting = [];
let last = { time: -Infinity };
let guard;
let lastPressed = null;
let retried = null;
let isPressing = false;
/** Taps on the board's spots that came while this device's own move was under way. */
const early = [];
let lastSpot = "";

const isGuarded = () => document.body.matches(".guarded");
/** What finds a control again in the table that replaces this one. */
const selectorOf = ({ name, value }) => `[name="${name}"][value="${value}"]`;

/** For a moment, take only taps that carry a choice and fall somewhere else. */
function guardFor(milliseconds, gesture) {
  last = { ...gesture, time: Date.now() };
  document.body.classList.add("guarded");
  clearTimeout(guard);
  guard = setTimeout(() => document.body.classList.remove("guarded"), milliseconds);
}

function isRepeat({ key, x, y }) {
  const isSame = key ? key === last.key : Math.hypot(x - last.x, y - last.y) < FINGER;
  return isSame && Date.now() - last.time < DOUBLE_TAP;
}

function ready(control) {
  lastPressed = control;
  trouble.hidden = true;
  if (control.matches(".roll")) tumble();
}

function press(control) {
  ready(control);
  isPressing = true;
  control.click();
  isPressing = false;
}

/** Take a tap or a key that was meant for this control, or for none. True to press it now. */
function admit(control, gesture) {
  const waits = control?.matches("[data-waits]");
  if (isRepeat(gesture) || (isGuarded() && !waits)) return false;
  if (!control && !isPlaying()) return false;
  if (control?.id !== "hint") guardFor(DOUBLE_TAP, gesture);
  if (!isBusy()) return true;
  if (waits) waiting.push(selectorOf(control));
  skip();
  return false;
}

function meantOnBoard(event) {
  const board = event.target.closest(".board");
  if (event.target.closest(".dice")) return table().querySelector(".roll");
  return board && tappedButton(event, board);
}

function onClick(event) {
  const { target, clientX: x, clientY: y } = event;
  if (isPressing || !target.closest("#table .table, button[form], #table button[name]")) return;
  if (target.closest(".board:has(.spots), summary, #list_moves, [data-half]")) return;
  const button = target.closest("button:not(.skip), #hint");
  if (!button && target.closest("a") && !isGuarded()) return;
  const control = button ?? meantOnBoard(event);
  const isAdmitted = admit(control, event.detail ? { x, y } : { key: control?.id ?? "Enter" });
  if (isAdmitted && button) return ready(button);
  event.preventDefault();
  event.stopPropagation();
  if (isAdmitted) press(control);
}

function onSpot(event) {
  const gesture = { key: event.detail };
  const isOwn = lastPressed?.matches("[data-taps]");
  lastSpot = event.detail;
  if (isRepeat(gesture) || isBusy()) event.preventDefault();
  if (isRepeat(gesture) || !isBusy()) return;
  // A tap during another's move only cuts that short, and so does its double.
  if (isOwn) early.push(event.detail);
  guardFor(DOUBLE_TAP, gesture);
  skip();
}

function onBoardMove({ detail: control }) {
  guardFor(DOUBLE_TAP, { key: lastSpot });
  press(control);
}

/** Ask for the computer's move; or else make the taps that were waiting for this table. */
function goOn() {
  const think = document.getElementById("think");
  const taps = early.splice(0);
  if (think) return press(think);
  if (taps.length) last = { time: -Infinity };
  else lastPressed = null;
  document.dispatchEvent(new CustomEvent("table:taps", { detail: taps }));
}

/** The key's letter or digit. Where the layout has another there, its place on the keyboard. */
function keyOf({ key, code }) {
  return (/^[a-z0-9]$/i.test(key) ? key : code.replace(/^(Key|Digit|Numpad)/, "")).toLowerCase();
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input")) return;
  const key = keyOf(event);
  const control = [...table().querySelectorAll("[data-key]")].find((c) => c.dataset.key === key);
  // A key that is held down must not play for one player after another.
  if (event.repeat && (control || event.key === "Enter")) event.preventDefault();
  else if (!control && isBusy() && /^[1-6u]$/.test(key)) {
    // The next table may have that face of a real die, or Undo.
    if (!isRepeat({ key })) waiting.push(`[data-waits][data-key="${key}"]`);
    guardFor(DOUBLE_TAP, { key });
    skip();
  } else if ((control || event.key === "Escape") && admit(control, { key })) press(control);
}

function onShown({ detail }) {
  trouble.hidden = true;
  if (detail.isNewStage && table().dataset.stage === "over") guardFor(CELEBRATION, last);
  const next = waiting.shift();
  const control = next && document.querySelector(next);
  if (control) press(control);
  else if (next) {
    // The table needs something else first, such as a token for the roll before.
    waiting.length = 0;
    table().querySelector(".controls")?.classList.add("needs-answer");
  }
  if (!control) goOn();
}

function onRefused({ detail: cause }) {
  waiting.length = early.length = 0;
  for (const text of trouble.querySelectorAll("[data-cause]")) {
    text.hidden = text.dataset.cause !== cause;
  }
  trouble.hidden = false;
}

document.addEventListener("click", onClick, true);
document.addEventListener("keydown", onKey);
document.addEventListener(
  "table:pair",
  ({ detail: roll }) => admit(roll, { key: roll.value }) && press(roll),
);
document.addEventListener("board:tap", onSpot);
document.addEventListener("board:move", onBoardMove);
document.addEventListener("table:shown", onShown);
// The site is back, and the move that failed never reached it. A move that fails twice waits.
document.addEventListener("table:reached", ({ detail }) => {
  if (!detail.isUnchanged || trouble.hidden || retried === lastPressed) return;
  retried = lastPressed;
  setTimeout(() => press(retried));
});
document.addEventListener("table:refused", onRefused);
// What was tapped meanwhile is not to wait for the animation.
document.addEventListener(
  "htmx:afterRequest",
  () => waiting.length + early.length && setTimeout(skip),
);
// The refusal of a page that had lost its cookie brings a new one.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const token = document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1];
  if (token && detail.verb === "post") detail.parameters.csrfmiddlewaretoken = token;
});
// The same version goes with it, so a move that did arrive is not made again.
trouble.querySelector("button").addEventListener("click", () => {
  lastPressed.focus();
  press(lastPressed);
});
// htmx is ready once the page is.
addEventListener("DOMContentLoaded", () => isBusy() || goOn());
