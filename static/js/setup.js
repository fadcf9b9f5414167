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

// Until somebody picks a color, the rows follow the order of play, however many there are.
const joining = document.querySelector("[data-joining]")?.dataset.joining.split(" ");
let picked = false;

document.addEventListener("change", ({ target }) => {
  picked ||= selects.includes(target);
  if (target.name !== "players" || picked || !joining) return;
  const inPlay = joining.slice(0, target.value);
  const order = [...selects[0].options].map((option) => option.value);
  colors = [...order.filter((color) => inPlay.includes(color)), ...joining.slice(target.value)];
  selects.forEach((select, index) => (select.value = colors[index]));
});
