// Remembers the steps read and the exercises solved, by step key rather than by number.

import { recall, remember } from "./storage.js";

const name = `progress ${document.querySelector(".tutorial").dataset.address}`;
const load = () => ({ read: [], solved: [], ...recall(name) });
const identify = (form) => `${form.closest(".step").dataset.key} ${form.dataset.identity}`;

export function noteRead(step) {
  const progress = load();
  const { key } = step.dataset;
  progress.read = [...new Set([...progress.read, key])];
  progress.place = { key, title: step.querySelector("h2").textContent, time: Date.now() };
  remember(name, progress);
  for (const link of step.querySelectorAll(".pager [data-key]")) {
    link.classList.toggle("is-read", progress.read.includes(link.dataset.key));
  }
}

export function noteSolved() {
  const progress = load();
  const right = [...document.querySelectorAll('.exercise[data-verdict="right"]')].map(identify);
  progress.solved = [...new Set([...progress.solved, ...right])];
  if (right.length) remember(name, progress);
  for (const form of document.querySelectorAll(".exercise")) {
    form.classList.toggle("is-solved", progress.solved.includes(identify(form)));
  }
}
