// Buttons that write Markdown, above each text box that takes it.

const eachLine = (text, mark) =>
  text
    .split("\n")
    .map((line, index) => mark(index) + line)
    .join("\n");

/** Each takes the selection, and gives what comes before it, in its place, and after it. */
const FORMATS = {
  bold: (text) => ["**", text, "**"],
  link: (text, sample) => [`[${text || sample}](`, "https://", ")"],
  list: (text) => ["- ", eachLine(text, () => "- ").slice(2), ""],
  numbers: (text) => ["1. ", eachLine(text, (index) => `${index + 1}. `).slice(3), ""],
  table: (text, sample) => ["| ", text || sample, ` | ${sample} |\n| --- | --- |\n|  |  |`],
};
const BLOCKS = ["list", "numbers", "table"];

export function addButtons() {
  for (const box of document.querySelectorAll("[data-markdown]")) {
    const line = box.closest(".flex-container");
    if (line.previousElementSibling?.matches(".markdown-buttons")) continue;
    line.before(document.getElementById("markdown_buttons").content.cloneNode(true));
  }
}

document.addEventListener("click", ({ target }) => {
  const { format, sample } = target.closest("[data-format]")?.dataset ?? {};
  if (!format) return;
  const box = target.closest(".form-row").querySelector("textarea");
  // Spaces at the ends of the selection stay outside the marks.
  const selected = box.value.slice(box.selectionStart, box.selectionEnd);
  const text = selected.trim();
  const start = box.selectionStart + selected.length - selected.trimStart().length;
  const end = start + text.length;
  let [before, middle, after] = FORMATS[format](text, sample);
  if (BLOCKS.includes(format) && start && !box.value.slice(0, start).endsWith("\n\n")) {
    before = (box.value[start - 1] === "\n" ? "\n" : "\n\n") + before;
  }
  // Without an empty line, the text that follows would join the list or the table.
  if (BLOCKS.includes(format) && middle && !/^(\n\n|\s*$)/.test(box.value.slice(end))) {
    after += box.value[end] === "\n" ? "\n" : "\n\n";
  }
  box.focus();
  box.setSelectionRange(start, end);
  // Unlike setting the value, this can be undone.
  document.execCommand("insertText", false, before + middle + after);
  box.setSelectionRange(start + before.length, start + before.length + middle.length);
});

document.addEventListener("document:restored", addButtons, true);
addButtons();
