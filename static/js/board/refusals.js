// A tap that begins no move blinks, and the server's reason for that replaces the prompt.

import { scopeOf, spotAt } from "./spots.js";

let asked = 0;

export async function refuse(spots, place) {
  spotAt(spots, place)?.animate({ fill: ["#d93a3f99", "#d93a3f00"] }, 600);
  const { picked, refused, why } = spots.dataset;
  // The tap that was refused before this one may have been meant to choose the piece.
  const taps = [picked, refused !== place && refused, place].filter(Boolean);
  const number = ++asked;
  spots.dataset.refused = place;
  const explain = (reason) =>
    reason && number === asked && spots.dataset.refused && say(spots, reason);
  const query = new URLSearchParams({ taps: taps.join(" ") });
  const askElsewhere = () =>
    spots.dispatchEvent(
      new CustomEvent("board:unexplained", { bubbles: true, detail: { taps, explain } }),
    );
  const waiting = setTimeout(askElsewhere, 1000);
  const response = await fetch(`${why}&${query}`).catch(() => null);
  clearTimeout(waiting);
  if (response?.ok) explain(await response.text());
  else askElsewhere();
}

/** Put the prompt back. */
export function retract(spots) {
  delete spots.dataset.refused;
  say(spots, null);
}

function say(spots, reason) {
  const line = scopeOf(spots)?.querySelector("[data-says]");
  if (!line || (!reason && !line.dataset.says)) return;
  line.dataset.says ||= line.textContent;
  line.textContent = reason ?? line.dataset.says;
  line.classList.toggle("refused", Boolean(reason));
}
