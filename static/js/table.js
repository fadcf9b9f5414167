// Keeps a game's table true: one request at a time, each reply played out and then swapped in.

import { play, skip } from "./animation.js";
import { swapAfterScene } from "./swap.js";

// A second tap within this many milliseconds is part of the first.
const DOUBLE_TAP = 350;
// Rematch appears where Roll was, under a finger that may still be tapping.
const CELEBRATION = 1500;
const RETRY = 3000;

const byId = (id) => document.getElementById(id);
const state = { posting: false, fetching: false, playing: false, tapped: false };
let newest = 0;
let newestWhenAsked = 0;
let tapTimer;
let lastButton = null;

export const table = () => byId("table");
const isBusy = () => state.posting || state.playing || state.tapped;

function update(changes) {
  Object.assign(state, changes);
  document.body.classList.toggle("busy", isBusy());
}

/** Fetch whatever has happened since the version that is shown. */
export function refresh() {
  if (!state.posting && !state.fetching && !state.playing) htmx.trigger(byId("refresh"), "refresh");
}

/** Learn that the game has reached a version, and catch up with it now or when free. */
export function hear(version) {
  newest = Math.max(newest, version);
  if (newest > Number(table().elements.version.value)) refresh();
}

/** A tap or a key during an animation skips it. Returns whether it was used up. */
export function interrupt() {
  if (state.playing && !state.tapped) skip();
  return isBusy();
}

const narration = {
  onStart(beat) {
    const turn = table().querySelector(".turn");
    if (turn && turn.dataset.color !== beat.color) {
      turn.dataset.color = beat.color;
      turn.querySelector("h2").textContent = beat.headline;
      turn.querySelector("use").setAttribute("href", `#token_${beat.color}`);
    }
    if (beat.die) byId("story")?.replaceChildren();
  },
  onEnd: (beat) => byId("story")?.append(` ${beat.text}`),
};

function onSubmit(event) {
  if (interrupt()) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  lastButton = event.submitter;
  ignoreTaps(DOUBLE_TAP);
}

function ignoreTaps(milliseconds) {
  update({ tapped: true });
  clearTimeout(tapTimer);
  tapTimer = setTimeout(() => update({ tapped: false }), milliseconds);
}

const activity = ({ requestConfig }) => (requestConfig.verb === "post" ? "posting" : "fetching");

function onRequest(event) {
  if (state.posting || state.playing) event.preventDefault();
  else update({ [activity(event.detail)]: true });
  newestWhenAsked = newest;
}

function onFailure({ detail }) {
  const isMove = detail.requestConfig.verb === "post";
  byId(isMove ? "move_trouble" : "connection_trouble").hidden = false;
  // An online game polls anyway.
  if (!isMove && !table().dataset.events) setTimeout(refresh, RETRY);
  // Sending it again would not help: the page's token has expired, or the game is gone.
  if ([403, 404].includes(detail.xhr.status)) location.reload();
}

function onReply({ detail }) {
  update({ [activity(detail)]: false });
  if (!detail.successful) return;
  byId("connection_trouble").hidden = true;
  // Nothing is newer than this page, whatever was heard: the site may be back from a backup.
  if (detail.xhr.status === 204 && newest === newestWhenAsked) newest = 0;
  if (!state.playing) hear(newest);
}

async function onSwap(event) {
  if (!event.detail.shouldSwap) return;
  const hadFocus = document.activeElement !== document.body;
  const stage = table().className;
  update({ playing: true });
  byId("move_trouble").hidden = true;
  try {
    await swapAfterScene(event, narration);
  } finally {
    update({ playing: false });
  }
  if (table().className !== stage) scrollTo(0, 0);
  if (table().className !== stage && table().matches(".over")) ignoreTaps(CELEBRATION);
  if (hadFocus && (document.activeElement === document.body || !document.activeElement.offsetParent)) {
    (byId("primary") ?? table().querySelector("a, button"))?.focus({ preventScroll: true });
  }
  document.dispatchEvent(new Event("table:shown"));
  hear(newest);
}

/** A new game in which the computer starts opens by playing out its turns. */
async function playOpening() {
  if (!table().dataset.scene) return;
  const shown = table().innerHTML;
  update({ playing: true });
  await play(table().querySelector(".board"), table().dataset.scene, narration);
  table().innerHTML = shown;
  htmx.process(table());
  update({ playing: false });
}

document.addEventListener("submit", onSubmit, true);
document.addEventListener("htmx:beforeRequest", onRequest);
document.addEventListener("htmx:afterRequest", onReply);
document.addEventListener("htmx:beforeSwap", onSwap);
for (const name of ["sendError", "responseError", "timeout"]) {
  document.addEventListener(`htmx:${name}`, onFailure);
}
// The same version goes with it, so a move that did arrive is not made again.
byId("move_trouble").querySelector("button").addEventListener("click", () => lastButton.click());

// Back, another tab or a sleeping phone may have left this page behind.
addEventListener("pageshow", (event) => event.persisted && refresh());
addEventListener("online", refresh);
addEventListener("focus", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());

playOpening();
