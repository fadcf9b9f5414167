// The button on a game's page that saves it for offline use.

import { keepFresh } from "../fresh.js";
import { canSave, send } from "./orders.js";

const panel = document.querySelector(".take-along");
const button = panel.querySelector("[data-offline]");
const { source } = panel.dataset;
const part = (selector) => panel.querySelector(selector);

function show({ copies, error }) {
  const copy = copies.find((each) => each.source === source);
  const trouble = error === "QuotaExceededError" ? "full" : "failed";
  button.dataset.offline = copy ? "saved" : error ? trouble : "";
  button.setAttribute("aria-disabled", Boolean(copy));
  if (copy) part("[data-size]").textContent = copy.size;
}

async function change(order) {
  button.dataset.offline = order === "save" ? "saving" : "removing";
  part("progress").value = 0;
  show(await send(order, source, (progress) => (part("progress").value = progress)));
  const news = part(`:is(span, p)[data-when="${button.dataset.offline || "unsaved"}"]`);
  document.getElementById("live_region").textContent = news.textContent;
}

const isBusy = () => /ing$/.test(button.dataset.offline);

if (canSave) {
  button.addEventListener("click", () => {
    if (isBusy() || button.dataset.offline === "saved") return;
    // Without this, a browser that is short of room may drop the copy.
    navigator.storage?.persist?.();
    change("save");
  });
  part("[data-remove]").addEventListener("click", () =>
    change("remove").then(() => button.focus()),
  );
  keepFresh(async () => {
    const answer = await send("list");
    if (!isBusy()) show({ copies: answer.copies });
  });
  fetch(source, { credentials: "omit" })
    .then((response) => response.json())
    .then(({ size }) => (part("[data-size]").textContent = size))
    .catch(() => {});
} else panel.remove();
