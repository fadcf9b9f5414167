// Holds back htmx's swap until the reply's scene has played, so that no result shows too early.

import { play } from "./animation.js";

/** Call this with an `htmx:beforeSwap` event. It resolves once the reply is in the page. */
export async function swapAfterScene({ detail }, listeners) {
  detail.shouldSwap = false;
  const { target, serverResponse: html } = detail;
  const reply = new DOMParser().parseFromString(html, "text/html").getElementById(target.id);
  try {
    await play(target.querySelector(".board"), reply?.dataset.scene, listeners);
  } finally {
    htmx.swap(target, html, { swapStyle: "outerHTML", settleDelay: 0 });
  }
}
