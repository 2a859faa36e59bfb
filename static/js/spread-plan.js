// The form for a scenario, whose plan is a list of steps.
import { call } from "./api.js";
import { chosenClaims } from "./claim-picker.js";
import { explain, fieldsOf } from "./forms.js";

const form = document.getElementById("plan");
const steps = document.getElementById("steps");
const field = (step, name) => step.querySelector(`[data-field="${name}"]`);

function addStep(given = {}) {
  const step = steps.appendChild(document.getElementById("step").content.firstElementChild.cloneNode(true));
  update();
  for (const [name, value] of Object.entries(given)) field(step, name).value = name === "coverage" ? Number((value * 100).toFixed(6)) : value;
  update();
  return step;
}

/** Each step offers the chosen claims, and shows what its action costs if no cost is typed. */
function update() {
  for (const step of steps.children) {
    const select = field(step, "cau");
    const { value } = select;
    select.replaceChildren(select.options[0], ...chosenClaims().map(([id, wording]) => new Option(wording, id, false, id === value)));
    field(step, "cost").placeholder = field(step, "action").selectedOptions[0].dataset.cost;
  }
}

function planned(step) {
  const [action, cau, start, coverage, cost] = ["action", "cau", "start", "coverage", "cost"].map((name) => field(step, name).value);
  return { action, cau: cau || null, start, coverage: coverage / 100, cost: cost || null };
}

form.addEventListener("change", update);

form.addEventListener("click", ({ target }) => {
  const add = document.getElementById("add-step");
  if (target === add) field(addStep(), "action").focus();
  if (!target.matches("[data-remove]")) return;
  target.closest(".step").remove();
  add.focus();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  event.submitter.disabled = true;
  const body = { ...fieldsOf(new FormData(form)), plan: [...steps.children].map(planned) };
  const { ok, reply } = await call("POST", "/api/interventions/simulate", body);
  event.submitter.disabled = false;
  if (ok) location.assign(`/spread/scenarios?id=${reply.id}`);
  else explain(form, reply);
});

(JSON.parse(form.dataset.plan) ?? [{}]).forEach((step) => addStep(step));
