// Shows a quiz's answers as rows to fill in. The field that is saved holds them as the file does.

const template = document.getElementById("quiz_rows").content;
const part = (row, name) => row.querySelector(`[data-part="${name}"]`);

function addRow(list, { key = "wrong", words = "" } = {}) {
  const row = template.querySelector("li").cloneNode(true);
  part(row, "right").checked = key === "right";
  part(row, "words").value = words;
  list.append(row);
  return row;
}

function write(widget) {
  const rows = [...widget.querySelectorAll("li")].filter(
    (row) => part(row, "words").value.trim() || part(row, "why").value.trim(),
  );
  const lines = rows.flatMap((row) => [
    `${part(row, "right").checked ? "right" : "wrong"}: ${part(row, "words").value}`,
    ...(part(row, "why").value.trim() ? [`why: ${part(row, "why").value}`] : []),
  ]);
  widget.previousElementSibling.value = lines.join("\n");
}

/** Give a figure's field of answers its rows, unless it has lines that no row could hold. */
export function showQuiz(field) {
  const lines = field.value.split("\n").filter((line) => line.trim());
  const found = lines.map((line) => line.match(/^\s*(right|wrong|why)\s*:\s*(.*)/i));
  if (field.hidden || found.includes(null) || /^\s*why/i.test(field.value)) return;
  const widget = template.firstElementChild.cloneNode(true);
  const list = widget.querySelector("ol");
  list.replaceChildren();
  for (const [, key, words] of found) {
    if (key.toLowerCase() === "why") part(list.lastElementChild, "why").value += words;
    else addRow(list, { key: key.toLowerCase(), words });
  }
  while (list.children.length < 2) addRow(list, { key: list.children.length ? "wrong" : "right" });
  // Before the form hears of it, so that the preview and the unsaved text have it.
  widget.addEventListener("input", () => write(widget));
  widget.addEventListener("click", ({ target }) => {
    if (target.matches("[data-more]")) part(addRow(list), "words").focus();
    if (!target.matches("[data-remove]")) return;
    target.closest("li").remove();
    widget.dispatchEvent(new Event("input", { bubbles: true }));
  });
  field.hidden = true;
  field.after(widget);
}
