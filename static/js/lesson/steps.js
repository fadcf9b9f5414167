// Follows the reader from step to step. CSS shows the step that the address names.

import { notePlace, progressOf } from "../progress.js";
import { present, reset } from "./stage.js";
import { noteRead, showTicks } from "./ticks.js";

const tutorial = document.querySelector(".tutorial");
const { address } = tutorial.dataset;
const steps = [...tutorial.querySelectorAll(".step")];
const oneAtATime = tutorial.matches(".one-step");
const named = () => document.getElementById(location.hash.slice(1))?.closest(".step");
const placeOf = (step) => ({
  key: step.dataset.key,
  title: step.querySelector("h2").textContent.trim(),
});
const READING = 1500;
let shown = null;
let lingering;

function current() {
  if (oneAtATime) return named() ?? steps[0];
  const passed = steps.filter((step) => step.getBoundingClientRect().top < innerHeight / 2);
  const box = named()?.getBoundingClientRect();
  // At the top of the page the reader has only come for the switch, and keeps the named step.
  const keepsNamed = box && (scrollY === 0 || (box.top >= 0 && box.top < innerHeight * 0.8));
  return keepsNamed ? named() : (passed.at(-1) ?? steps[0]);
}

function arrive() {
  const step = current();
  if (shown && step !== shown) reset(shown);
  if (step !== shown) present(step);
  shown = step;
  noteRead(step);
  // Only going to a step moves the place: not Back, whose entries are marked, nor a link to the
  // tutorial as a whole.
  const hasChosen = named() && !history.state?.visited;
  notePlace(address, (!hasChosen && progressOf(address).place) || placeOf(step));
  history.replaceState({ ...history.state, visited: true }, "");
}

function scrollPast(entries) {
  for (const { target: step, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    noteRead(step);
    clearTimeout(lingering);
    if (step === steps[0] && progressOf(address).place) continue;
    // A step that is only scrolled past, as on the way up to the header, is not the place.
    lingering = setTimeout(() => notePlace(address, placeOf(step)), READING);
  }
}

function switchView(event) {
  event.preventDefault();
  const hash = oneAtATime && !named() ? "" : `#${current().id}`;
  location.assign(`${location.pathname}${oneAtATime ? "?view=all" : ""}${hash}`);
}

/** Just before a link for feedback or to another language is followed, tell it the step. */
function addressFeedback({ target }) {
  const other = target.closest?.("[data-language]");
  if (other && !oneAtATime && scrollY > 0 && current() !== named()) other.hash = current().id;
  const link = target.closest?.("[data-feedback]");
  if (!link) return;
  const view = tutorial.matches(".all-steps") ? "?view=all" : "";
  link.search = new URLSearchParams({ page: `${address}${view}#${current().id}` });
}

// A link to a paragraph that has since been reworded still leads to its step.
const formerStep = document.getElementById(location.hash.slice(1).split("_")[0]);
if (!named() && formerStep) location.replace(`#${formerStep.id}`);

if (steps.length) {
  tutorial.querySelector(".switch").addEventListener("submit", switchView);
  document.addEventListener("click", addressFeedback);
  document.addEventListener("pointerdown", addressFeedback);
  showTicks();
  if (oneAtATime) {
    arrive();
    addEventListener("hashchange", arrive);
  } else if (tutorial.matches(".all-steps")) {
    const observer = new IntersectionObserver(scrollPast, { rootMargin: "-45% 0px -54%" });
    for (const step of steps) observer.observe(step);
  }
}
