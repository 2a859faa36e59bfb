// A [data-dialog] button opens that dialog, and its data-fill-NAME attributes fill the form.
import { forgetDrafts, restoreDrafts } from "./drafts.js";
import { clearFaults } from "./forms.js";

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-dialog]");
  if (opener) open(document.getElementById(opener.dataset.dialog), opener);
  if (target.matches("[data-close]")) {
    forgetDrafts(target.form);
    target.closest("dialog").close();
  }
});

function open(dialog, opener) {
  const form = dialog.querySelector("form");
  form.reset();
  clearFaults(form);
  // Resetting a form leaves its hidden fields as the last opener filled them.
  for (const field of form.querySelectorAll("[data-filled]")) field.value = "";
  for (const { name, value } of opener.attributes) {
    const field = name.startsWith("data-fill-") && form.elements[name.slice("data-fill-".length)];
    if (!field) continue;
    field.value = value;
    if (field.type === "hidden") field.dataset.filled = "";
  }
  restoreDrafts(form);
  dialog.showModal();
}
