// The queue's selection, which a [data-selection] form sends along.
const boxes = [...document.querySelectorAll("[data-row] [type='checkbox']")];
const all = document.getElementById("select-all");
const selected = () => boxes.filter((box) => box.checked);

function update() {
  document.getElementById("bulk").disabled = !selected().length;
}

all.addEventListener("change", () => boxes.forEach((box) => { box.checked = all.checked; }));
document.addEventListener("change", update);
addEventListener("pageshow", update);

document.addEventListener("formdata", ({ target, formData }) => {
  if (!target.matches("[data-selection]")) return;
  for (const box of selected()) {
    formData.append("caus[]", box.value);
    formData.append("snapshots[]", box.dataset.snapshot);
  }
});

document.querySelector("[data-decide-together]").addEventListener("click", () => {
  const [first, ...others] = selected().map((box) => box.value);
  location.assign(`/cau/${first}?${new URLSearchParams(others.map((id) => ["also", id]))}`);
});
