// What this browser has read and solved of each tutorial, by step key rather than by number.

import { isText, isWhole, textsIn } from "./shapes.js";
import { recall, remember } from "./storage.js";

/** What the addresses of the page's language begin with. All languages share their progress. */
export const { prefix = "" } = document.documentElement.dataset;
const nameOf = (address) => `progress ${address.slice(prefix.length)}`;

/** The steps `read`, the exercises `tried` and `solved`, and any `place` to go on from. */
export const progressOf = (address) => asProgress(recall(nameOf(address)));

/** What is sound in a value that may be damaged. */
export function asProgress(value) {
  const { read, tried, solved, place } = value ?? {};
  const { key, title, time, in: language } = place ?? {};
  const hasPlace = textsIn([key, title]).length === 2 && isWhole(time);
  return {
    read: textsIn(read),
    tried: textsIn(tried),
    solved: textsIn(solved),
    ...(hasPlace && { place: { key, title, time, ...(isText(language) && { in: language }) } }),
  };
}

export function note(address, list, item) {
  const progress = progressOf(address);
  progress[list] = [...new Set([...progress[list], item])];
  remember(nameOf(address), progress);
}

export function forget(address, list, item) {
  const progress = progressOf(address);
  progress[list] = progress[list].filter((each) => each !== item);
  remember(nameOf(address), progress);
}

export function notePlace(address, { key, title }) {
  const place = { key, title, time: Date.now(), ...(prefix && { in: prefix }) };
  remember(nameOf(address), { ...progressOf(address), place });
}
