// Sends an exercise's answers, plays each on the board, and then shows its verdict.

import { play, skip } from "../board/animation.js";
import { enable, restore, stateOf } from "../board/board.js";
import { admit, forget, hasEarly, resume } from "../board/pace.js";
import { isCopy, savedReply } from "./saved.js";
import { claimFirstTry, reopenFirstTry } from "./tries.js";

// An answer's proof may have to wait in a queue.
const PATIENCE = 30000;
/** While the answers that had to wait are given: the one that has just been called wrong. */
let missed = null;

// There is nothing to correct in a right answer, so a tap only cuts its animation short.
const takesMore = (form) => form.dataset.marked !== "right";

async function give(form, answer) {
  // A learner who taps the same answer again on a slow line has not missed twice.
  if (answer === missed) return restore(form);
  form.setAttribute("aria-busy", "true");
  mark(form, answer);
  const { reply, cause } = await ask(form, answer);
  if (!reply?.matches(".exercise")) {
    forget(form);
    return reply ? replace(form, reply) : sayTrouble(form, cause);
  }
  const isWrong = reply.dataset.verdict === "wrong";
  if (!hasEarly(form)) {
    mark(form, answer, reply.dataset.verdict);
    // A wrong answer is put back, so it waits for a moment to be seen.
    await play(form.querySelector(".board"), reply.dataset.scene, { lingers: isWrong });
  }
  reply.classList.toggle("is-solved", form.matches(".is-solved"));
  reply.querySelector("details")?.toggleAttribute("open", form.matches(":has(details[open])"));
  replace(form, reply);
  reply.dispatchEvent(new Event("exercise:answered", { bubbles: true }));
  missed = isWrong ? answer : null;
  resume(reply);
  missed = null;
  if (!reply.hasAttribute("aria-busy")) announce(reply.querySelector(".verdict"));
}

const parse = (html) =>
  new DOMParser()
    .parseFromString(html ?? "", "text/html")
    .querySelector("body > :is(.exercise, [data-changed])");

/** A page from the saved copy does not wait for a site that has just failed to answer. */
async function ask(form, answer) {
  const askCopy = async () => ({ reply: parse(await savedReply(form, answer)) });
  const sources = [() => askSite(form, answer), askCopy];
  if (isCopy) sources.reverse();
  const first = await sources[0]();
  return first.reply ? first : { ...first, ...(await sources[1]()) };
}

async function askSite(form, answer) {
  const query = new URLSearchParams(new FormData(form));
  query.set("answer", answer);
  const drafts = new URLSearchParams(location.search).has("drafts") ? "drafts&" : "";
  const isFirst = claimFirstTry(form);
  try {
    const response = await fetch(
      `${new URL(form.action).pathname}?${drafts}${isFirst ? "" : query}`,
      {
        ...(isFirst && { method: "POST", body: query }),
        headers: { "HX-Request": "true" },
        signal: AbortSignal.timeout(PATIENCE),
      },
    );
    const reply = parse(await response.text());
    if (isFirst && !reply?.matches("[data-verdict=right], [data-verdict=wrong]"))
      reopenFirstTry(form);
    return { reply, cause: response.headers.get("Thinking") };
  } catch {
    return {};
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
  const board = stateOf(form);
  const wasOnBoard = form.contains(document.activeElement.closest(".spots, .moves"));
  form.replaceWith(reply);
  enable(reply, board);
  const next = reply.querySelector('.spots [tabindex="0"]') ?? reply.querySelector(".verdict");
  if (wasOnBoard) next?.focus({ preventScroll: true });
  if (focused)
    (document.getElementById(focused) ?? reply.querySelector("a"))?.focus({ preventScroll: true });
  if (reply.matches("[data-changed]")) announce(reply);
}

function sayTrouble(form, cause) {
  const verdict = form.querySelector(".verdict");
  restore(form);
  form.removeAttribute("aria-busy");
  delete form.dataset.verdict;
  const { content } = document.getElementById("answer_trouble");
  verdict.textContent = content.querySelector(`[data-cause=${cause ?? "connection"}]`).textContent;
  announce(verdict);
}

function announce(element) {
  document.getElementById("live_region").textContent = element.textContent;
  element.scrollIntoView({ block: "nearest" });
}

document.addEventListener("submit", (event) => {
  const form = event.target.closest(".exercise");
  if (!form) return;
  event.preventDefault();
  const { value } = form.querySelector("select") ?? event.submitter;
  const later = takesMore(form) && ((now) => give(now, value));
  if (admit(form, { key: `${form.id} ${value}` }, later)) give(form, value);
});

document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-reload]")) return;
  event.preventDefault();
  location.reload();
});

document.addEventListener("board:move", ({ target, detail: control }) =>
  give(target.closest("form"), control.value),
);
document.addEventListener("board:early", (event) => {
  if (!takesMore(event.target.closest("form"))) event.preventDefault();
});
document.addEventListener("board:miss", ({ target }) => target.closest(".exercise") && skip());
