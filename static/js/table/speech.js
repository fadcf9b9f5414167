// Reads aloud what a screen reader would be told, where the browser can speak.

import { makeSwitch } from "./switches.js";

const voice = window.speechSynthesis;
const isOn = makeSwitch("speech", (on) => {
  if (on) say(document.querySelector(".turn h2, .story")?.textContent ?? "");
  else voice.cancel();
});

export function say(text) {
  if (!voice || !isOn()) return;
  const utterance = new SpeechSynthesisUtterance(text.trim().replace(/\s+/g, " "));
  utterance.lang = document.documentElement.lang;
  voice.cancel();
  voice.speak(utterance);
}

document.getElementById("speech").hidden = !voice;
