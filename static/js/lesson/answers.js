// Sends an exercise's answers, plays each on the board, and then shows its verdict.

import { play, skip } from "../animation.js";
import { enableBoards, tap } from "../moving.js";
import { nearest, tappedButton } from "../taps.js";

const PATIENCE = 10000;
const DOUBLE_TAP = 600;
let last = {};
let lastPlace = "";
/** By exercise: the answers that have been given and not yet shown, oldest first. */
const waiting = new Map();
/** Taps on a board's spots that came while its last answer was being shown. */
const early = [];

/** An answer that is given during another's animation cuts that short, and takes its turn. */
async function give(id, answer) {
  const queue = waiting.get(id) ?? [];
  const isRepeat = last.id === id && last.answer === answer;
  if (isRepeat && (queue.length || performance.now() - last.time < DOUBLE_TAP)) return;
  // There is nothing to correct in a right answer, so a tap only cuts its animation short.
  if (document.getElementById(id).dataset.marked === "right") return skip();
  last = { id, answer, time: performance.now() };
  queue.push(answer);
  skip();
  if (waiting.has(id)) return;
  waiting.set(id, queue);
  try {
    for (; queue.length; queue.shift()) await judge(document.getElementById(id), queue);
  } finally {
    waiting.delete(id);
  }
  const spots = document.getElementById(id)?.querySelector(".spots");
  for (const place of early.splice(0)) if (spots) tap(spots, place);
}

async function judge(form, queue) {
  form.setAttribute("aria-busy", "true");
  mark(form, queue[0]);
  const reply = await ask(form, queue[0]);
  if (!reply) return sayTrouble(form);
  if (!reply.matches(".exercise")) {
    queue.length = 0;
    return replace(form, reply);
  }
  if (queue.length === 1) {
    mark(form, queue[0], reply.dataset.verdict);
    // A wrong answer is put back, so it waits for a moment to be seen.
    const lingers = reply.dataset.verdict === "wrong";
    await play(form.querySelector(".board"), reply.dataset.scene, { lingers });
  }
  reply.classList.toggle("is-solved", form.matches(".is-solved"));
  reply.querySelector("details")?.toggleAttribute("open", form.querySelector("details")?.open);
  replace(form, reply);
  reply.dispatchEvent(new Event("exercise:answered", { bubbles: true }));
  if (queue.length === 1) announce(reply.querySelector(".verdict"));
}

async function ask(form, answer) {
  const query = new URLSearchParams(new FormData(form));
  query.set("answer", answer);
  if (new URLSearchParams(location.search).has("drafts")) query.set("drafts", "");
  try {
    const response = await fetch(`${new URL(form.action).pathname}?${query}`, {
      headers: { "HX-Request": "true" },
      signal: AbortSignal.timeout(PATIENCE),
    });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.querySelector("body > :is(.exercise, [data-changed])");
  } catch {
    return null;
  }
}

function mark(form, answer, verdict = "sent") {
  form.dataset.marked = verdict;
  for (const button of form.querySelectorAll("button[value]")) {
    button.classList.toggle("given", button.value === answer);
  }
}

function replace(form, reply) {
  const focused = form.contains(document.activeElement) && document.activeElement.id;
  const wasOnBoard = form.contains(document.activeElement.closest(".spots, .moves"));
  form.replaceWith(reply);
  enableBoards({ focus: wasOnBoard });
  if (wasOnBoard && !reply.querySelector(".spots"))
    reply.querySelector(".verdict")?.focus({ preventScroll: true });
  if (focused)
    (document.getElementById(focused) ?? reply.querySelector("a"))?.focus({ preventScroll: true });
  if (reply.matches("[data-changed]")) announce(reply);
}

function sayTrouble(form) {
  const verdict = form.querySelector(".verdict");
  last = {};
  form.removeAttribute("aria-busy");
  delete form.dataset.verdict;
  verdict.textContent = document.getElementById("answer_trouble").content.textContent;
  announce(verdict);
}

function announce(element) {
  document.getElementById("live_region").textContent = element.textContent;
  element.scrollIntoView({ block: "nearest" });
}

function tappedAnswer(event, board) {
  const places = board.closest("form").querySelectorAll("[data-point]");
  if (!places.length) return tappedButton(event, board);
  return nearest(event, board, places, (option) => option.dataset.point.split(" "));
}

document.addEventListener("submit", (event) => {
  const form = event.target.closest(".exercise");
  if (!form) return;
  event.preventDefault();
  give(form.id, (form.querySelector("select") ?? event.submitter).value);
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-reload]")) {
    event.preventDefault();
    location.reload();
  }
  const board = event.target.closest(".exercise .board");
  if (!board || board.querySelector(".spots")) return;
  const answer = tappedAnswer(event, board);
  if (answer) give(board.closest("form").id, answer.value);
  else skip();
});

document.addEventListener("board:move", ({ target, detail }) =>
  give(target.closest("form").id, detail.value),
);

document.addEventListener("board:tap", (event) => {
  // The same move again is no double tap, if another place was tapped in between.
  if (event.detail !== lastPlace) last.answer = null;
  lastPlace = event.detail;
  if (!waiting.has(event.target.closest("form").id)) return;
  event.preventDefault();
  if (performance.now() - last.time > DOUBLE_TAP / 2) early.push(event.detail);
  skip();
});
