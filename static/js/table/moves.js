// A table whose moves are made on the board, or from the list of them all.

import { enableBoards, restoreBoards, tap } from "../moving.js";

function show(isListed) {
  document.body.classList.toggle("lists-moves", isListed);
  document.getElementById("list_moves")?.setAttribute("aria-expanded", isListed);
}

document.addEventListener("click", ({ target }) => {
  if (target.id !== "list_moves") return;
  show(!document.body.matches(".lists-moves"));
  document.getElementById("moves").scrollIntoView({ block: "nearest" });
});
document.addEventListener("table:shown", () => show(document.body.matches(".lists-moves")));
document.addEventListener("table:swapped", ({ detail }) =>
  enableBoards({ focus: detail.wasOnBoard }),
);
document.addEventListener("table:taps", ({ detail: places }) => {
  for (const place of places) tap(document.querySelector(".spots"), place);
});
document.addEventListener("table:unchanged", () => restoreBoards());
