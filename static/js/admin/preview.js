// Shows the step as readers would see it, and each refusal beside its field, while it is typed.

import { post } from "./post.js";

const editor = document.getElementById("step_editor");
const form = editor.closest("form");
const frame = editor.querySelector("iframe");
let timer;
let latest = 0;

export function schedulePreview() {
  clearTimeout(timer);
  timer = setTimeout(preview, 250);
}

async function preview() {
  const request = ++latest;
  const reply = await post(editor.dataset.preview, new FormData(form));
  if (!reply || request !== latest) return;
  frame.contentDocument.body.innerHTML = reply.html;
  showErrors(reply.errors);
  // A picture is now stored, and need not be sent again.
  for (const [prefix, name] of Object.entries(reply.uploads)) {
    form.elements[`${prefix}-upload`].value = "";
    form.elements[`${prefix}-file`].value = name;
    form.dispatchEvent(new Event("input"));
  }
}

function showErrors(errors) {
  form.querySelectorAll(".errorlist.live").forEach((list) => list.remove());
  for (const [name, messages] of Object.entries(errors)) {
    const row = form.querySelector(`[name="${name}"]`)?.closest(".form-row");
    if (!row || !messages.length || row.querySelector(".errorlist")) continue;
    const list = Object.assign(document.createElement("ul"), { className: "errorlist live", role: "alert" });
    for (const text of messages) list.appendChild(document.createElement("li")).textContent = text;
    row.append(list);
  }
}

// What the last save said of a field is out of date once the field changes.
form.addEventListener("input", ({ target }) => {
  const row = target.closest(".form-row.errors");
  row?.querySelector(".errorlist:not(.live)")?.remove();
  row?.classList.remove("errors");
});

function prepareFrame() {
  for (const name of ["click", "submit"]) {
    frame.contentDocument.addEventListener(name, (event) => {
      if (!event.target.closest("summary")) event.preventDefault();
    });
  }
  schedulePreview();
}

frame.addEventListener("load", prepareFrame);
prepareFrame();
