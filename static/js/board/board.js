// Moves on a board, by tap, drag or key: for every game, at the table, in exercises and the editor.
//
// These scripts know no rule. A board's `.spots` are its places, and each control with `data-taps`
// in the same form is a legal move. The page around the board listens for four events:
//
//   board:move   The taps named a move. The detail is its control.
//   board:early  A spot was tapped while the form was busy. Cancel it, or it is tapped again later.
//   board:miss   A click fell on no spot. The detail is that click.
//   board:unexplained  The site does not say why a tap did nothing. See refusals.js.

import "./pointer.js";
import { begin, pick } from "./hand.js";
import { rove } from "./keys.js";
import { movesOf, positionOf, spotAt, spotsIn } from "./spots.js";

/** What a player is doing on the board in a form that is about to be replaced. */
export function stateOf(scope) {
  const spots = spotsIn(scope);
  return {
    position: spots && positionOf(spots),
    picked: spots?.dataset.picked,
    focused: spots?.contains(document.activeElement) && document.activeElement.dataset.place,
  };
}

/** Bring a form's new board to life. If no piece has moved, the player goes on from `earlier`. */
export function enable(scope, earlier = {}) {
  const spots = spotsIn(scope);
  const isSame = spots && positionOf(spots) === earlier.position;
  if (!isSame) document.querySelector(".which")?.close();
  if (!spots) return;
  const board = spots.ownerSVGElement;
  board.setAttribute("role", "group");
  for (const layer of board.children) layer.setAttribute("aria-hidden", layer !== spots);
  spots.setAttribute("role", "presentation");
  for (const spot of spots.children) spot.setAttribute("role", "button");
  begin(spots);
  const starts = movesOf(spots).map(({ taps }) => taps[0]);
  if (isSame && starts.includes(earlier.picked)) pick(spots, earlier.picked);
  const first = spotAt(spots, earlier.focused) ?? spotAt(spots, starts[0]) ?? spots.firstChild;
  rove(first, earlier.focused);
}

/** After a move that did not get through, show the board as it was before. */
export function restore(scope) {
  for (const token of scope.querySelectorAll("[data-dropped]")) {
    token.removeAttribute("data-dropped");
    token.style.transform = "";
  }
  if (scope.querySelector(".cues .sent")) begin(spotsIn(scope));
}

for (const form of document.forms) enable(form);
