// The list of all moves, for those who would rather not tap the board. It stays as it was left.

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
