// The left and right arrow keys follow the Previous and Next links that are showing.

const RELATIONS = {
  ArrowLeft: { ltr: "prev", rtl: "next" },
  ArrowRight: { ltr: "next", rtl: "prev" },
};

document.addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!RELATIONS[event.key] || modified || event.target.closest("input, select, textarea")) return;
  const isMeant = (link) => link.rel === RELATIONS[event.key][getComputedStyle(link).direction];
  [...document.querySelectorAll("a[rel]")].find((link) => link.offsetParent && isMeant(link))?.click();
});
