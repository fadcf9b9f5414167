// The left and right arrow keys follow the Previous and Next links that are showing.

const RELATIONS = { ArrowLeft: "prev", ArrowRight: "next" };

document.addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!RELATIONS[event.key] || modified || event.target.closest("input, select, textarea")) return;
  const links = document.querySelectorAll(`a[rel="${RELATIONS[event.key]}"]`);
  [...links].find((link) => link.offsetParent)?.click();
});
