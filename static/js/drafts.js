// What is typed in a [data-draft] field stays in this browser until it is saved or cancelled.
const prefix = `draft:${document.body.dataset.user}:`;

function keyOf(field) {
  const { api, draftBy } = field.form.dataset;
  const about = draftBy ? field.form.elements[draftBy].value : "";
  return `${prefix}${location.pathname}:${api}:${about}:${field.name}`;
}

export function restoreDrafts(within) {
  for (const field of within.querySelectorAll("[data-draft]")) {
    field.value = localStorage.getItem(keyOf(field)) ?? field.value;
  }
}

export function forgetDrafts(form) {
  for (const field of form.querySelectorAll("[data-draft]")) localStorage.removeItem(keyOf(field));
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-draft]")) localStorage.setItem(keyOf(target), target.value);
});

// Unpublished claims are confidential, so signing out leaves none behind.
document.querySelector("[data-forget-drafts]")?.addEventListener("submit", () => {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(prefix)) localStorage.removeItem(key);
  }
});

restoreDrafts(document);
