// A step's page: gives each figure's row, old or just added, its fields, board and buttons.

import { send } from "./board.js";
import { renumber } from "./order.js";
import { schedulePreview } from "./preview.js";

const group = document.getElementById("figures-group");
const form = group.closest("form");
const FIELDS = JSON.parse(document.getElementById("figure_fields").textContent);
const rows = () => group.querySelectorAll(".inline-related:not(.empty-form)");

function showKind(row) {
  const kind = row.querySelector('[name$="-kind"]').value;
  const shown = ["kind", "text", ...FIELDS[kind], ...(kind === "picture" ? ["upload"] : [])];
  for (const line of row.querySelectorAll(".form-row")) {
    line.hidden = !shown.some((name) => line.matches(`.field-${name}`)) && !line.matches(".errors");
  }
  send(row);
}

function prepare(row) {
  const widget = Object.assign(document.createElement("div"), { className: "board-editor" });
  row.querySelector(".field-position").before(widget);
  row.querySelector("h3").append(document.getElementById("move_buttons").content.cloneNode(true));
  showKind(row);
}

const hasText = (row) => [...row.querySelectorAll("input[type=text], textarea")].some((field) => field.value);

function addButtons() {
  const link = group.querySelector(".add-row a");
  const buttons = document.getElementById("add_buttons").content.firstElementChild.cloneNode(true);
  link.hidden = true;
  link.after(buttons);
  buttons.addEventListener("click", ({ target }) => {
    if (!target.dataset.add) return;
    link.click();
    const kind = [...rows()].at(-1).querySelector('[name$="-kind"]');
    if (kind.value !== target.dataset.add) {
      kind.value = target.dataset.add;
      showKind(kind.closest(".inline-related"));
    }
    kind.focus();
    schedulePreview();
  });
  const confirmRemoval = (event) => {
    const text = event.target.closest(".inline-deletelink")?.closest(".inline-related").querySelector("textarea");
    if (text?.value && !confirm(buttons.dataset.confirm)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  group.addEventListener("click", confirmRemoval, true);
}

function start() {
  for (const row of rows()) {
    if (!hasText(row) && !row.querySelector(".errorlist")) row.querySelector(".inline-deletelink")?.click();
  }
  addButtons();
  // After a refused save the rows come back as they were numbered, not as they were arranged.
  const order = (row) => Number(row.querySelector('[name$="-order"]').value) || Infinity;
  group.querySelector(".empty-form").before(...[...rows()].sort((a, b) => order(a) - order(b)));
  rows().forEach(prepare);

  document.addEventListener("formset:added", ({ target }) => {
    renumber(group);
    prepare(target);
  });
  document.addEventListener("formset:removed", () => form.dispatchEvent(new Event("input")));
  form.addEventListener("input", schedulePreview);
  form.addEventListener("change", ({ target }) => {
    if (target.name === "tutorial") rows().forEach(showKind);
    if (/-(kind|goal)$/.test(target.name)) showKind(target.closest(".inline-related"));
  });
  form.addEventListener("draft:restored", () => {
    rows().forEach(showKind);
    schedulePreview();
  });
}

// After the admin's own script, which adds the links that add and remove rows.
if (group.querySelector(".empty-form")) django.jQuery(start);
