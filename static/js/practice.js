// A practice exercise. The browser keeps the streak, and asks for a harder one as it grows.

import "./lesson/answers.js";
import { recall, remember } from "./storage.js";

const key = `streak ${document.querySelector(".practice").dataset.game}`;
const shown = document.getElementById("streak");
const next = document.getElementById("next");
const read = () => recall(key) ?? { count: Number(shown.textContent) };

function show({ count }) {
  shown.textContent = count;
  next.search = `?streak=${count}`;
}

// Only the first verdict on an exercise counts, also after a reload.
document.addEventListener("exercise:answered", ({ target }) => {
  const { verdict } = target.dataset;
  const { count, last } = read();
  if (!["right", "wrong"].includes(verdict) || last === location.pathname) return;
  const streak = { count: verdict === "right" ? count + 1 : 0, last: location.pathname };
  remember(key, streak);
  show(streak);
});
addEventListener("pageshow", () => show(read()));
show(read());
