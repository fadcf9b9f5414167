// The main button, which leads to the learner's next thing.

import { prefix } from "../progress.js";

const button = document.getElementById("resume");

/** The words on its second line are a step's title, where there is one, and the game's name. */
export function offer({ next, name }) {
  const { reading, missed } = button.dataset;
  // A title that was noted in another language would be out of place here.
  const title = (next.place?.in ?? "") === prefix && next.place?.title;
  button.href = next.address;
  button.firstElementChild.textContent =
    (next.place && reading) || (next.isDue && missed) || next.call;
  button.lastElementChild.textContent = [title, name].filter(Boolean).join(" · ");
}
