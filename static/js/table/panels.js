// A move's reply leaves out the panels below the table. They are fetched when they can be seen.

import { version } from "./table.js";

const panels = () => document.getElementById("panels");
let isStale = false;
let isFetching = false;
let wantsAll = false;

function isInView() {
  return panels().getBoundingClientRect().top < innerHeight || panels().matches(":focus-within");
}

async function update() {
  if (!isStale || isFetching || !(isInView() || wantsAll)) return;
  const { address, version: shown } = panels().dataset;
  const query = wantsAll ? "" : `?version=${shown}`;
  isStale = wantsAll = false;
  isFetching = true;
  try {
    await htmx.ajax("get", address + query, {
      source: panels(),
      target: panels(),
      swap: "outerHTML",
    });
  } catch {
    isStale = true;
    return;
  } finally {
    isFetching = false;
  }
  update();
}

document.addEventListener("click", ({ target }) => {
  wantsAll ||= target.id === "coach";
});
document.addEventListener("table:shown", ({ detail }) => {
  wantsAll ||= Boolean(detail.isNewStage);
  isStale ||= wantsAll || version() !== Number(panels().dataset.version);
  update();
});
addEventListener("scroll", update);
addEventListener("resize", update);
document.addEventListener("focusin", update);
