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
  // On the search's own page, Back from an answer finds the question again.
  if (address.startsWith(`${location.origin}${location.pathname}?`))
    history.replaceState(null, "", address);
  // The answers would be below the screen, or under a phone's keyboard.
  const isLow = form.getBoundingClientRect().bottom > visualViewport.height - 200;
  if (html && isLow && box.contains(document.activeElement)) form.scrollIntoView();
}

form.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(ask, 250);
});
form.addEventListener("submit", (event) => {
  if (!form.target) return;
  event.preventDefault();
  ask();
});
