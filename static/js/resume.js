// Shows how far the reader has come, on the home page and on a game's.

import { progressOf } from "./progress.js";

function offerLatest(link) {
  const [latest] = [...document.querySelectorAll("[data-lessons]")]
    .flatMap((card) => card.dataset.lessons.split(" ").map((address) => ({ address, card })))
    .map((lesson) => ({ ...lesson, ...progressOf(lesson.address).place }))
    .filter((place) => place.key)
    .sort((a, b) => b.time - a.time);
  if (!latest) return;
  link.href = `${latest.address}#${latest.key}`;
  link.querySelector("b").textContent = link.dataset.label;
  const game = latest.card.querySelector("h3").textContent.trim();
  link.querySelector("span").textContent = `${latest.title} · ${game}`;
}

function fill(bar) {
  const link = bar.closest("a");
  const { read, place } = progressOf(link.pathname);
  const keys = bar.dataset.keys.split(" ");
  bar.value = keys.filter((key) => read.includes(key)).length;
  link.querySelector("[data-read]").textContent = bar.value;
  link.hash = keys.includes(place?.key) && bar.value < keys.length ? place.key : "";
}

function show() {
  document.querySelectorAll("#resume").forEach(offerLatest);
  document.querySelectorAll("progress[data-keys]").forEach(fill);
}

show();
// Back may bring the page out of the browser's cache, and another tab may have read on.
addEventListener("pageshow", show);
addEventListener("storage", show);
