// Makes moves on a board by tap, drag or key, for a game, an exercise and the editor alike.
//
// It knows no rule. The board's `.spots` are its places, and each button with `data-taps` in the
// same form is a legal move. Taps narrow those down, and `board:move` then names the one left.

import { nearestSpot, pointOf } from "./taps.js";

const SVG = "http://www.w3.org/2000/svg";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG = 8;
const DOUBLE_TAP = 400;
let lastTapped = "";
let pickedAt = -Infinity;
let lastFocused = "";
let drag = null;
let isDropping = false;

const scopeOf = (spots) => spots.closest(".board-editor, form");
const spotAt = (spots, place) => spots.querySelector(`[data-place="${place}"]`);
const aimOf = (spot) => spot.dataset.aim ?? spot.dataset.place;
const tell = (spots, name, detail) =>
  spots.dispatchEvent(
    new CustomEvent(`board:${name}`, { detail, bubbles: true, cancelable: true }),
  );

function movesOf(spots) {
  const buttons = [...scopeOf(spots).querySelectorAll('[data-taps]:not([data-taps=""])')];
  return buttons.map((button) => ({ button, taps: button.dataset.taps.split(" ") }));
}

function middleOf(spot) {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((n) => spot[n].baseVal.value);
  return [x + width / 2, y + height / 2];
}

/** Bring to life each board that has come into the page. */
export function enableBoards({ focus = false } = {}) {
  for (const spots of document.querySelectorAll(".spots:not([role])")) {
    const board = spots.ownerSVGElement;
    board.setAttribute("role", "group");
    for (const layer of board.children) layer.setAttribute("aria-hidden", layer !== spots);
    spots.setAttribute("role", "presentation");
    for (const spot of spots.children) spot.setAttribute("role", "button");
    begin(spots);
    const first = movesOf(spots)[0]?.taps[0];
    rove(spotAt(spots, lastFocused) ?? spotAt(spots, first) ?? spots.firstChild, focus);
  }
}

/** After a move that did not get through, show the board as it was before. */
export function restoreBoards() {
  for (const token of document.querySelectorAll("[data-dropped]")) {
    token.removeAttribute("data-dropped");
    token.style.transform = "";
  }
  for (const spots of document.querySelectorAll(".spots[role]")) begin(spots);
}

/** Where only one piece can move, as in the middle of a jump, it is already in hand. */
function begin(spots) {
  const moves = movesOf(spots).map(({ taps }) => taps);
  const isOnly = moves[0]?.length > 1 && moves.every(([start]) => start === moves[0][0]);
  spots.dataset.only = isOnly ? moves[0][0] : "";
  pick(spots, "");
}

/** Take a piece in hand, or none, and mark what can be tapped next. */
function pick(spots, place) {
  const picked = place || spots.dataset.only;
  const moves = movesOf(spots).filter(({ taps }) => !picked || taps[0] === picked);
  const next = new Set(moves.map(({ taps }) => taps[picked ? 1 : 0]));
  const cues = document.createElementNS(SVG, "g");
  cues.setAttribute("class", "cues");
  for (const spot of spots.children) {
    const here = spot.dataset.place;
    if (next.has(aimOf(spot))) spot.setAttribute("aria-description", spots.dataset.legal);
    else spot.removeAttribute("aria-description");
    if (here === picked) spot.setAttribute("aria-pressed", "true");
    else spot.removeAttribute("aria-pressed");
    if (here === picked || next.has(here)) cues.append(cue(spots, spot, picked));
  }
  spots.dataset.picked = picked;
  spots.ownerSVGElement.querySelector(".cues")?.remove();
  spots.before(cues);
}

function cue(spots, spot, picked) {
  const { place, top } = spot.dataset;
  const isOnPiece = tokenAt(spots, place);
  const kind = place === picked ? "picked" : picked ? "goal" : isOnPiece ? "movable" : "free";
  const [cx, cy] = top?.split(" ") ?? middleOf(spot);
  const r = spots.dataset.reach * (isOnPiece ? 1 : { goal: 0.5, free: 0.28 }[kind]);
  const circle = document.createElementNS(SVG, "circle");
  const attributes = { cx, cy, r, class: isOnPiece ? `${kind} ring` : kind };
  for (const [name, value] of Object.entries(attributes)) circle.setAttribute(name, value);
  return circle;
}

function tokenAt(spots, place) {
  return [...spots.ownerSVGElement.querySelectorAll(`[data-token$=" ${place}"]`)].at(-1);
}

/** A tap on the spot for a place. A listener can put it off, by cancelling `board:tap`. */
export function tap(spots, place) {
  const spot = spotAt(spots, place);
  if (!spot) return;
  // Spots with one aim go by one name, so that a double tap which strays counts once.
  const last = spotAt(spots, lastTapped);
  if (!last || aimOf(last) !== aimOf(spot)) lastTapped = place;
  if (!tell(spots, "tap", lastTapped)) return;
  const [aim, moves, { picked }] = [aimOf(spot), movesOf(spots), spots.dataset];
  const beginning = (...given) => moves.find(({ taps }) => given.every((t, n) => t === taps[n]));
  const move = (picked && beginning(picked, aim)) || beginning(aim);
  if (!moves.length) return;
  say(spots, null);
  if (!move) return refuse(spots, picked ? [picked, aim] : [aim]);
  if (move.taps.at(-1) === aim) {
    spots.dataset.only = "";
    pick(spots, "");
    const sent = cue(spots, spotAt(spots, aim) ?? spot, true);
    sent.classList.add("sent");
    spots.previousSibling.append(sent);
    tell(spots, "move", move.button);
  } else if (aim !== picked) {
    pickedAt = Date.now();
    pick(spots, aim);
  } else if (Date.now() - pickedAt > DOUBLE_TAP) pick(spots, "");
}

async function refuse(spots, taps) {
  const blink = { fill: ["#d93a3f99", "#d93a3f00"] };
  spotAt(spots, taps.at(-1))?.animate(blink, 600);
  const { picked } = spots.dataset;
  const address = `${spots.dataset.why}&${new URLSearchParams({ taps: taps.join(" ") })}`;
  const response = await fetch(address).catch(() => null);
  const reason = response?.ok && (await response.text());
  if (reason && spots.isConnected && spots.dataset.picked === picked) say(spots, reason);
}

/** Show why a tap was refused in place of the prompt, or with null put the prompt back. */
function say(spots, reason) {
  const line = scopeOf(spots).querySelector("[data-says]");
  if (!line || (!reason && !line.dataset.says)) return;
  line.dataset.says ||= line.textContent;
  line.textContent = reason ?? line.dataset.says;
  line.classList.toggle("refused", Boolean(reason));
}

// Keys. The board is one stop for Tab, and the arrows move within it.

function rove(spot, focus) {
  for (const each of spot.parentNode.children) each.tabIndex = each === spot ? 0 : -1;
  if (focus) spot.focus({ preventScroll: true });
}

function neighbor(spot, [right, down]) {
  const [x, y] = middleOf(spot);
  const cost = (other) => {
    const [dx, dy] = middleOf(other).map((value, axis) => value - [x, y][axis]);
    const ahead = dx * right + dy * down;
    // Sideways it keeps to the row. Up and down it takes a diagonal, where that is the next row.
    return ahead > 1 ? ahead + Math.abs(0.9 * dx * down + 2.5 * dy * right) : Infinity;
  };
  const best = [...spot.parentNode.children].reduce((a, b) => (cost(b) < cost(a) ? b : a));
  return cost(best) < Infinity ? best : spot;
}

function onKey(event) {
  const spot = event.target.closest(".spots > *");
  if (!spot || event.altKey || event.ctrlKey || event.metaKey) return;
  if (ARROWS[event.key]) rove(neighbor(spot, ARROWS[event.key]), true);
  else if (event.key === "Enter" || event.key === " ") {
    if (!event.repeat) tap(spot.parentNode, spot.dataset.place);
  } else if (event.key === "Escape") return pick(spot.parentNode, "");
  else return;
  event.preventDefault();
  event.stopPropagation();
}

// Dragging is two taps, with the piece under the finger in between.

function onDown(event) {
  const spots = event.target.closest(".board:not(.animating, .busy *)")?.querySelector(".spots");
  const place = spots && nearestSpot(event, spots)?.dataset.place;
  const starts = place && movesOf(spots).some(({ taps }) => taps[0] === place && taps.length > 1);
  const token = starts && event.isPrimary && !event.button && tokenAt(spots, place);
  drag = token ? { spots, place, token, x: event.clientX, y: event.clientY } : null;
}

function onMove(event) {
  if (!drag) return;
  if (!drag.hasBegun) {
    if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG) return;
    drag.hasBegun = true;
    drag.size = drag.token.transform.baseVal.consolidate().matrix.a;
    drag.token.parentNode.append(drag.token);
    pick(drag.spots, drag.place);
  }
  const { x, y } = pointOf(event, drag.spots.ownerSVGElement);
  drag.token.style.transform = `translate(${x}px, ${y}px) scale(${drag.size * 1.15})`;
}

function onUp(event) {
  const { spots, place, token, hasBegun } = drag ?? {};
  drag = null;
  if (!hasBegun) return;
  const end = event.type === "pointerup" && nearestSpot(event, spots);
  const to = end?.dataset?.place;
  const isMove = to && to !== place && end.hasAttribute("aria-description");
  // A piece that is dropped where it may go stays there, and its scene does not move it again.
  token.toggleAttribute("data-dropped", Boolean(isMove));
  if (!isMove) token.style.transform = "";
  // A drop on a piece that can move must not take that one in hand, as a tap would.
  if (isMove || (to && !movesOf(spots).some(({ taps }) => taps[0] === to))) tap(spots, to);
  isDropping = true;
  setTimeout(() => {
    isDropping = false;
  });
}

function onClick(event) {
  const spots = event.target.closest(".board")?.querySelector(".spots");
  // A screen reader's click has no position.
  const spot = spots && (event.detail ? nearestSpot(event, spots) : event.target.closest("rect"));
  if (spot && !isDropping) tap(spots, spot.dataset.place);
}

document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey, true);
document.addEventListener("pointerdown", onDown);
document.addEventListener("pointermove", onMove);
document.addEventListener("pointerup", onUp);
document.addEventListener("pointercancel", onUp);
document.addEventListener("touchmove", (event) => drag && event.preventDefault(), {
  passive: false,
});
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".spots > *")) lastFocused = target.dataset.place;
});
enableBoards();
