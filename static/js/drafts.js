// What is typed in a [data-draft] field stays in this browser until it is saved or cancelled.
const prefix = `draft:${document.body.dataset.user}:`;

function keyOf(field) {
  const { api, draftBy } = field.form.dataset;
  const about = draftBy ? field.form.elements[draftBy].value : "";
  return `${prefix}${location.pathname}:${api}:${about}:${field.name}`;
}

export function keepDraft(field) {
  localStorage.setItem(keyOf(field), field.type === "checkbox" ? field.checked : field.value);
}

/** Returns whether it changed anything that can be seen. */
export function restoreDrafts(within) {
  let changed = false;
  for (const field of within.querySelectorAll("[data-draft]")) {
    const kept = localStorage.getItem(keyOf(field));
    if (kept === null) continue;
    changed ||= field.type !== "hidden" && field.value !== kept;
    if (field.type === "checkbox") field.checked = kept === "true";
    else field.value = kept;
  }
  return changed;
}

export function forgetDrafts(form) {
  for (const field of form.querySelectorAll("[data-draft]")) localStorage.removeItem(keyOf(field));
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-draft]")) return;
  // A hidden field says which version the text was typed over.
  for (const field of [target, ...target.form.querySelectorAll("[data-draft][type='hidden']")]) keepDraft(field);
});

// Unpublished claims are confidential, so signing out leaves none behind.
document.querySelector("[data-forget-drafts]")?.addEventListener("submit", () => {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(prefix)) localStorage.removeItem(key);
  }
});

restoreDrafts(document);
