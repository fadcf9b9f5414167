// The set-up form: keeps each color to one player, and shows the order of play.

const form = document.getElementById("setup");
const order = form.querySelector(".order ol");
const rows = [...form.querySelectorAll(".seat")];
const colorOf = (row) => row.querySelector('[name^="color_"]:checked').value;
let colors = rows.map(colorOf);

/** Picking a color that another player has swaps the two. */
function swapColors(row) {
  const other = rows.find((each) => each !== row && colorOf(each) === colorOf(row));
  if (other) other.querySelector(`[value="${colors[rows.indexOf(row)]}"]`).checked = true;
  colors = rows.map(colorOf);
}

function showOrder() {
  const playing = rows.slice(0, form.elements.players?.value);
  const seats = [...rows[0].querySelectorAll('[name^="color_"]')].map((radio) => radio.value);
  const first = form.elements.first;
  for (const radio of first ?? []) {
    radio.disabled = seats.includes(radio.value) && !playing.map(colorOf).includes(radio.value);
    if (radio.disabled && radio.checked) first[0].checked = true;
  }
  const start = Math.max(seats.indexOf(first?.value ?? order.parentNode.dataset.first), 0);
  for (const color of [...seats.slice(start), ...seats.slice(0, start)]) {
    const item = order.querySelector(`[data-color="${color}"]`);
    const row = playing.find((each) => colorOf(each) === color);
    item.hidden = !row;
    item.lastElementChild.textContent =
      row?.querySelector('[name^="name_"]').value.trim() || item.dataset.name;
    order.append(item);
  }
}

if (order) {
  form.addEventListener("input", ({ target }) => {
    if (target.name.startsWith("color_")) swapColors(target.closest(".seat"));
    showOrder();
  });
  // Back restores the fields after this script has run.
  addEventListener("pageshow", () => {
    colors = rows.map(colorOf);
    showOrder();
  });
}
