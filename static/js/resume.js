// Offers to continue the tutorial of each game that was read last.

import { recall } from "./storage.js";

for (const card of document.querySelectorAll(".card")) {
  const [latest] = [...card.querySelectorAll("[data-reading]")]
    .map((link) => ({ address: link.pathname, ...recall(`progress ${link.pathname}`)?.place }))
    .filter((place) => place.key)
    .sort((a, b) => b.time - a.time);
  if (latest) {
    const offer = card.querySelector(".resume");
    offer.querySelector("a").href = `${latest.address}#${latest.key}`;
    offer.querySelector("b").textContent = latest.title;
    offer.hidden = false;
  }
}
