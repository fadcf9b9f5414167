// Shows the answers to a question about the rules while it is being typed.

const box = document.querySelector(".ask");
const [form, trouble, found] = box.children;
let pause;
let newest = 0;

async function ask() {
  clearTimeout(pause);
  const number = ++newest;
  const address = `${form.action}?${new URLSearchParams(new FormData(form))}`;
  const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(10000) };
  const read = (response) => (response.ok ? response.text() : null);
  const html = form.q.value.trim() && (await fetch(address, options).then(read, () => null));
  if (number !== newest) return;
  trouble.hidden = html !== null;
  found.innerHTML = html ?? "";
  for (const link of found.querySelectorAll("a")) link.target = form.target;
  const summary = html === null ? trouble : found.querySelector("[data-summary]");
  document.getElementById("live_region").textContent = summary?.textContent ?? "";
  // Back from an answer finds the question again.
  const isOwnPage = address.startsWith(`${location.origin}${location.pathname}?`);
  history.replaceState({ ...history.state, asked: form.q.value }, "", isOwnPage ? address : null);
  // The answers would be below the screen, or under a phone's keyboard.
  const isLow = form.getBoundingClientRect().bottom > visualViewport.height - 200;
  if (html && isLow && box.contains(document.activeElement)) form.scrollIntoView();
}

form.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(ask, 250);
});
form.addEventListener("submit", (event) => {
  // Neither a game nor a saved copy is left for the search's page.
  if (!form.target && trouble.hidden && !document.querySelector("[data-copy]")) return;
  event.preventDefault();
  ask();
});
// The table's link to the box is to add no entry to the history, and to bring up the keyboard.
document.querySelector(".to-ask")?.addEventListener("click", (event) => {
  event.preventDefault();
  form.q.focus();
});
if (history.state?.asked && !form.q.value) {
  form.q.value = history.state.asked;
  ask();
}
