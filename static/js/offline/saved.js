// Lists the saved games. At any address but its own, this page stands in for one that is not saved.

import { keepFresh } from "../fresh.js";
import { canSave, send } from "./orders.js";

const page = document.querySelector(".saved-games");
const list = page.querySelector("ul");
const { content } = page.querySelector("template");

function link(address, text) {
  return Object.assign(document.createElement("a"), { href: address, textContent: text });
}

function row({ name, address, readings, size, source, language }) {
  const item = content.firstElementChild.cloneNode(true);
  item.querySelector("h3").replaceChildren(link(address, name));
  for (const part of item.querySelectorAll("h3, p")) part.lang = language;
  item.querySelector(".note").textContent = size;
  for (const [path, label] of Object.entries(readings)) {
    item
      .querySelector(".buttons")
      .append(Object.assign(link(path, label), { className: "button" }));
  }
  item.querySelector("button").addEventListener("click", async ({ detail: clicks }) => {
    // The next game's button moves up under the second tap of a double tap.
    if (clicks > 1) return;
    show(await send("remove", source));
    page.querySelector("h2").focus();
  });
  return item;
}

function show({ copies }) {
  list.replaceChildren(...copies.sort((a, b) => a.name.localeCompare(b.name)).map(row));
  page.querySelector("[data-none]").hidden = copies.length > 0;
}

if (location.pathname !== page.dataset.address) {
  page.classList.add("stands-in");
  page.querySelector("[data-again]").addEventListener("click", () => location.reload());
  addEventListener("online", () => location.reload());
}
page.querySelector("[data-unable]").hidden = canSave;
if (canSave) keepFresh(async () => show(await send("list")));
