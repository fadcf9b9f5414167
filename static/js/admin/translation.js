// Shows a translation as readers would see it, while it is typed.

import { post } from "./post.js";

const editor = document.getElementById("translation_editor");
const form = editor.closest("form");
let timer;
let latest = 0;

async function preview() {
  const request = ++latest;
  const reply = await post(editor.dataset.preview, new FormData(form));
  if (!reply || request !== latest) return;
  editor.querySelector("iframe").contentDocument.body.innerHTML = reply.html;
}

for (const name of ["input", "document:restored"]) {
  form.addEventListener(name, () => {
    clearTimeout(timer);
    timer = setTimeout(preview, 250);
  });
}
// The form has come back with what was typed, and the preview has only what is stored.
if (editor.querySelector("[data-unsaved]")) addEventListener("load", preview);
