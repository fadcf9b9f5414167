// Keeps what an editor has typed in this browser until it is saved, and puts it back.

import { recall, remember } from "../storage.js";

const notice = document.getElementById("draft_notice");
const form = notice?.closest("form");
const key = `draft ${notice?.dataset.user} ${location.pathname}${location.search}`;
const ROWS = "#figures-group .inline-related:not(.empty-form)";

// The page after a save tells whether it went through: it may also be an error or the sign-in.
if (document.querySelector(".messagelist .success")) {
  if (recall("draft sent")) remember(recall("draft sent"), null);
  // A version that has just been restored must not be hidden by an older draft.
  if (document.referrer.includes("/history/")) remember(key, null);
}
remember("draft sent", null);

const isTyped = (field) => field.name && !["file", "submit", "button"].includes(field.type);
const shortName = (field) => field.name.replace(/^figures-\d+-/, "") + (field.type === "checkbox" ? `=${field.value}` : "");
const rowFields = (row) => [...row.querySelectorAll("[name]")].filter(isTyped);
const ownFields = () =>
  [...form.elements].filter((f) => isTyped(f) && !f.closest(".inline-group") && f.name !== "csrfmiddlewaretoken");

const read = (fields) =>
  Object.fromEntries(fields.map((f) => [shortName(f), f.type === "checkbox" ? f.checked : f.value]));

function write(fields, values) {
  for (const field of fields) {
    const name = shortName(field);
    if (name in values && !["id", "step"].includes(name)) field[field.type === "checkbox" ? "checked" : "value"] = values[name];
  }
}

function snapshot() {
  return { own: read(ownFields()), rows: [...form.querySelectorAll(ROWS)].map((row) => read(rowFields(row))) };
}

/** Figures are filled in by place. The draft's `seen` then catches a change by someone else. */
function restore(draft) {
  write(ownFields(), draft.own);
  draft.rows.forEach((values, index) => {
    if (!form.querySelectorAll(ROWS)[index]) form.querySelector("#figures-group .add-row a").click();
    const row = form.querySelectorAll(ROWS)[index];
    if (row) write(rowFields(row), values);
  });
  notice.hidden = false;
  form.dispatchEvent(new Event("draft:restored"));
}

function start() {
  const draft = recall(key);
  const wasRefused = form.querySelector(".errornote:not([hidden])");
  if (draft && !wasRefused && JSON.stringify(draft) !== JSON.stringify(snapshot())) restore(draft);
  // Until a conflict is resolved by saving, reopening the page must raise it again.
  const seen = document.getElementById("their_version") && draft?.own.seen;
  let isUnsaved = false;
  const keep = () => {
    const now = snapshot();
    if (seen) now.own.seen = seen;
    remember(key, now);
    isUnsaved = true;
  };
  if (wasRefused) keep();
  form.addEventListener("input", keep);
  // Another tab at the same address may have written over the draft, or cleared it.
  addEventListener("pagehide", () => isUnsaved && keep());
  form.addEventListener("submit", () => {
    keep();
    isUnsaved = false;
    remember("draft sent", key);
  });
  notice.querySelector("button").addEventListener("click", () => {
    isUnsaved = false;
    remember(key, null);
    location.replace(location.pathname + location.search);
  });
}

// The admin's own script adds the link for new rows once the page is ready.
if (form) django.jQuery(() => setTimeout(start));
