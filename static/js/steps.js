// Moves between steps without a jump. CSS shows the step that the address names.

import "./arrows.js";
import { noteRead } from "./progress.js";

const tutorial = document.querySelector(".tutorial");
const steps = [...tutorial.querySelectorAll(".step")];
const oneAtATime = tutorial.matches(".one-step");
const named = () => document.getElementById(location.hash.slice(1))?.closest(".step");

function current() {
  if (oneAtATime) return named() ?? steps[0];
  const passed = steps.filter((step) => step.getBoundingClientRect().top < innerHeight / 2);
  const box = named()?.getBoundingClientRect();
  // At the top of the page the reader has only come for the switch, and keeps the named step.
  const keepsNamed = box && (scrollY === 0 || (box.top >= 0 && box.top < innerHeight * 0.8));
  return keepsNamed ? named() : (passed.at(-1) ?? steps[0]);
}

function arrive() {
  const link = document.getElementById("feedback_link");
  if (link) link.search = new URLSearchParams({ page: location.pathname + location.hash });
  if (oneAtATime) noteRead(current());
}

function changeStep(event) {
  const link = event.target.closest('.pager a[href^="#"], .count a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // Stay put, unless the new step would then begin above the screen.
  const top = Math.min(scrollY, scrollY + current().getBoundingClientRect().top);
  tutorial.style.minHeight = `${top + innerHeight - tutorial.offsetTop}px`;
  location.hash = link.hash;
  scrollTo(0, top);
}

function switchView(event) {
  event.preventDefault();
  const hash = oneAtATime && !named() ? "" : `#${current().id}`;
  location.assign(`${location.pathname}${oneAtATime ? "?view=all" : ""}${hash}`);
}

if (steps.length) {
  arrive();
  addEventListener("hashchange", arrive);
  tutorial.querySelector(".switch")?.addEventListener("submit", switchView);
  if (oneAtATime) tutorial.addEventListener("click", changeStep);
  if (tutorial.matches(".all-steps")) {
    const reading = (entries) => entries.forEach((e) => e.isIntersecting && noteRead(e.target));
    const observer = new IntersectionObserver(reading, { rootMargin: "-45% 0px -54%" });
    steps.forEach((step) => observer.observe(step));
  }
}
