// A button that turns something on or off, and is remembered.

import { recall, remember } from "../storage.js";

/** Returns a function that says whether it is on. */
export function makeSwitch(id, onChange) {
  const button = document.getElementById(id);
  const isOn = () => button.getAttribute("aria-pressed") === "true";
  button.setAttribute("aria-pressed", recall(id) ?? isOn());
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", !isOn());
    remember(id, isOn());
    onChange(isOn());
  });
  return isOn;
}
