// Shows which of a table's columns are used, and sends the corrections.
import { call } from "./api.js";
import { explain } from "./forms.js";

const form = document.getElementById("preview");
const tables = [...form.querySelectorAll(".preview")];

form.addEventListener("change", ({ target }) => draw(target.closest(".preview")));
tables.forEach(draw);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  event.submitter.disabled = true;
  const { ok, reply } = await call("POST", form.dataset.start, { tables: tables.map(choiceOf) });
  if (ok) return location.assign(`/jobs/${reply.job}`);
  event.submitter.disabled = false;
  explain(form, reply);
});

function choiceOf(table) {
  const picks = [...table.querySelectorAll("[data-field]")];
  return {
    file: table.dataset.file,
    sheet: table.dataset.sheet,
    skip: Boolean(table.querySelector("[data-skip]:checked")),
    columns: Object.fromEntries(picks.map((pick) => [pick.dataset.field, pick.value])),
    date_order: table.querySelector("[data-about]:enabled :checked")?.value ?? "",
  };
}

function draw(table) {
  const { skip, columns } = choiceOf(table);
  const picks = [...table.querySelectorAll("[data-field]")];
  table.querySelector("fieldset").disabled = skip;
  for (const question of table.querySelectorAll("[data-about]")) {
    question.disabled = picks.length > 0 && question.dataset.about !== columns.date;
  }
  for (const heading of table.querySelectorAll("th")) {
    const uses = picks.filter((pick) => pick.value === heading.dataset.heading);
    heading.querySelector(".tag").textContent = uses.map((pick) => pick.labels[0].firstChild.textContent).join(", ");
    for (const row of table.querySelectorAll("tbody tr")) {
      row.cells[heading.cellIndex].classList.toggle("unused", !uses.length);
    }
  }
}
