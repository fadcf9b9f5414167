// Keeps the screen on. Safari allows that only after a tap, so every tap asks until it does.

let lock = null;

async function stayAwake() {
  if (document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

for (const name of ["visibilitychange", "click", "keydown"]) {
  document.addEventListener(name, stayAwake, true);
}
stayAwake();
