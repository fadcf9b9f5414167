// Reads a step aloud with the browser's own voice, when its button is pressed.

const voice = window.speechSynthesis;
const template = document.getElementById("read_to_me");
/** From the game's phrases: how its players say what they write, as patterns and their words. */
const spoken = JSON.parse(template.dataset.spoken);
const PARTS = `h2, .prose :is(p, li, tr, h3, h4), figcaption > p, .question > p,
  .quiz-answers button, details[open] > p, .verdict > :not(.note)`;
let reading = null;

function sayable(part) {
  const cells = [...part.querySelectorAll("th, td")].map((cell) => cell.textContent);
  let text = (cells.join(", ") || part.textContent).replace(/\s+/g, " ");
  for (const [pattern, words] of spoken) text = text.replace(new RegExp(pattern, "g"), words);
  // Only in capitals is the letter of a place such as a1 spelled out.
  return text.replace(/\b[a-z]\d\d?\b/g, (place) => place.toUpperCase());
}

function stop() {
  if (!reading) return;
  reading.button.setAttribute("aria-pressed", "false");
  reading = null;
  voice.cancel();
}

function read(button) {
  const step = button.closest(".step");
  const isShown = (part) => part.offsetParent && !part.closest(".ending");
  const parts = [...step.querySelectorAll(PARTS)].filter(isShown);
  const outermost = parts.filter((part) => !parts.some((p) => p !== part && p.contains(part)));
  // Some voices break off in a long text, so each sentence is said by itself.
  const utterances = outermost.flatMap((part) =>
    (sayable(part).match(/\S.*?([.!?।](?=\s)|$)/g) ?? []).map((sentence) =>
      Object.assign(new SpeechSynthesisUtterance(sentence), { lang: part.closest("[lang]").lang }),
    ),
  );
  const isCurrent = () => reading?.utterances === utterances;
  reading = { button, utterances };
  button.setAttribute("aria-pressed", "true");
  step.querySelector(".mute")?.remove();
  utterances.at(-1).onend = () => isCurrent() && stop();
  for (const utterance of utterances) {
    utterance.onerror = ({ error }) => {
      if (!isCurrent()) return;
      stop();
      if (!/interrupted|canceled/.test(error))
        button.parentNode.after(template.content.querySelector(".mute").cloneNode(true));
    };
    voice.speak(utterance);
  }
}

for (const header of voice ? document.querySelectorAll(".step > header") : []) {
  const button = template.content.querySelector("button").cloneNode(true);
  header.append(button);
  button.addEventListener("click", ({ detail: clicks }) => {
    // The second tap of a double tap would stop what the first began.
    if (clicks === 2) return;
    const wasReading = reading?.button === button;
    stop();
    if (!wasReading) read(button);
  });
}
for (const name of ["hashchange", "pagehide", "exercise:answered"]) addEventListener(name, stop);
