// Finds what a tap on a board meant. Squares are smaller than fingers, so the nearest one counts.

const REACH = 60;

/** Where a click fell, in the board's own coordinates. */
export function pointOf(event, board) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM().inverse());
}

/** Of these elements, the one whose `[x, y]` is nearest to the click, if any is within reach. */
export function nearest(event, board, elements, locate) {
  const { x, y } = pointOf(event, board);
  const distance = (element) => Math.hypot(locate(element)[0] - x, locate(element)[1] - y);
  return [...elements].filter((e) => distance(e) < REACH).sort((a, b) => distance(a) - distance(b))[0];
}

/** The button for the ringed token, or the landing place, that was tapped. */
export function tappedButton(event, board) {
  const circles = board.querySelectorAll(".choice :is(.target, .landing)");
  const tokens = board.querySelectorAll(".choice .target");
  const locate = (circle) => [circle.cx.baseVal.value, circle.cy.baseVal.value];
  // A token under the finger wins over another move's landing place on the same square.
  const circle = [...tokens].find((token) => token === event.target) ?? nearest(event, board, circles, locate);
  const action = circle?.closest(".choice").dataset.action;
  return board.closest("form").querySelector(`button[value="${action}"]`);
}
