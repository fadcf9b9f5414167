// The parts of an online game's page that wait on the browser or the clock.

const byId = (id) => document.getElementById(id);
let idleTimer;

function prepare() {
  // On a plain-HTTP network address the browser has neither, and the link is there to select.
  if (byId("copy")) byId("copy").hidden = !navigator.clipboard;
  if (byId("share")) byId("share").hidden = !navigator.share;

  clearTimeout(idleTimer);
  const standIn = document.querySelector("[data-wait]");
  if (standIn) idleTimer = setTimeout(() => (standIn.hidden = false), standIn.dataset.wait * 1000 + 100);
}

document.addEventListener("click", async ({ target }) => {
  const field = byId("room_address");
  if (target.matches(".address")) target.select();
  try {
    if (target.id === "share") await navigator.share({ url: field.value });
    if (target.id === "copy") {
      await navigator.clipboard.writeText(field.value);
      target.textContent = byId("live_region").textContent = target.dataset.done;
    }
  } catch {
    field.select();
  }
});

// Enter in a link's field would press the form's first button.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".address")) event.preventDefault();
});

document.addEventListener("table:shown", prepare);
prepare();
