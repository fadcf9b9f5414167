// Hears of an online game's changes: from its event stream, or by polling while that is silent.

import { hear, refresh, table } from "./table.js";

const POLL = 2000;
// The server repeats itself about every 10 seconds.
const SILENCE = 15000;
// Browsers allow six connections to a site, so only the tab that is in view keeps one.
const HIDDEN_POLL = 5000;

let stream = null;
let opened = 0;
let heard = 0;
let polled = 0;

function close() {
  stream?.close();
  stream = null;
  heard = 0;
}

function open(address) {
  opened = Date.now();
  stream = new EventSource(address);
  stream.onerror = () => (heard = 0);
  stream.onmessage = ({ data }) => {
    if (!heard && Date.now() - opened > POLL) refresh(); // It also ends "Connection lost".
    heard = Date.now();
    hear(Number(data));
  };
}

function check() {
  const now = Date.now();
  const address = table().dataset.events;
  if (!address || document.hidden || now - Math.max(heard, opened) > SILENCE) close();
  if (!address) return;
  if (!stream && !document.hidden) open(address);
  else if ((!heard || !navigator.onLine) && (!document.hidden || now - polled > HIDDEN_POLL)) {
    polled = now;
    refresh();
  }
}

if (table().dataset.events) {
  check();
  setInterval(check, POLL);
  document.addEventListener("visibilitychange", check);
  addEventListener("pagehide", close);
}
