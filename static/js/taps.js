// Finds what a tap on a board meant. Squares are smaller than fingers, so the nearest one counts.

const REACH = 45;
// In pixels of the screen.
const NARROW = 32;
const SLACK = 12;

/** Where a click fell, in the board's own coordinates. */
export function pointOf(event, board) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM().inverse());
}

/** Of these elements, the first whose `[x, y]` is nearest to the click, if any is within reach. */
export function nearest(event, board, elements, locate) {
  const { x, y } = pointOf(event, board);
  const distance = (each) => Math.round(Math.hypot(locate(each)[0] - x, locate(each)[1] - y));
  const near = [...elements].filter((each) => distance(each) < REACH);
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

function middle(shape) {
  if (shape.cx) return [shape.cx.baseVal.value, shape.cy.baseVal.value];
  const { e, f } = shape.transform.baseVal.consolidate().matrix;
  return [e, f];
}

/** The button for the ringed token, or the landing place, that was tapped. */
export function tappedButton(event, board) {
  // A token that cannot move competes too, so that a tap on it moves no other.
  const shapes = [".choice .target", ".choice .landing", ".tokens use"].flatMap((selector) => [
    ...board.querySelectorAll(selector),
  ]);
  const action = nearest(event, board, shapes, middle)?.closest(".choice")?.dataset.action;
  return action && board.closest("form").querySelector(`button[value="${action}"]`);
}

/** The spot under a click. One that is narrower than a finger yields to a legal one beside it. */
export function nearestSpot({ clientX: x, clientY: y }, spots) {
  const distance = (spot) => {
    const { left, right, top, bottom, width } = spot.getBoundingClientRect();
    const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    const isFavored = width < NARROW && spot.hasAttribute("aria-description");
    return gap - (isFavored ? SLACK / 2 : 0);
  };
  const nearest = [...spots.children].reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return distance(nearest) < SLACK ? nearest : null;
}
