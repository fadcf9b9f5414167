// Picking a color that another player has swaps the two.

const selects = [...document.querySelectorAll('select[name^="color_"]')];
let colors = selects.map((select) => select.value);

selects.forEach((select, index) => {
  select.addEventListener("change", () => {
    const other = selects.find((each) => each !== select && each.value === select.value);
    if (other) other.value = colors[index];
    colors = selects.map((each) => each.value);
  });
});
