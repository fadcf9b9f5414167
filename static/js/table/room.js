// The parts of an online game's page that wait on the browser or the clock.

const byId = (id) => document.getElementById(id);
let idleTimer;

function prepare() {
  if (byId("share")) byId("share").hidden = !navigator.share;
  clearTimeout(idleTimer);
  const later = document.querySelector("[data-wait]");
  if (later)
    idleTimer = setTimeout(() => later.removeAttribute("hidden"), later.dataset.wait * 1000 + 100);
}

async function copy(button) {
  const field = byId(button.dataset.copy);
  field.select();
  // On a plain-HTTP network address the browser has only the older way.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  if (isCopied || document.execCommand("copy")) {
    button.textContent = button.dataset.done;
    byId("live_region").textContent = button.dataset.done;
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".address")) target.select();
  if (target.dataset.copy) copy(target);
  // It is refused when the visitor closes the sheet.
  if (target.id === "share") navigator.share({ url: byId("room_address").value }).catch(() => {});
});

// Enter in a link's field would press the form's first button.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".address")) event.preventDefault();
});

document.addEventListener("table:shown", prepare);
prepare();
