// The server keeps only a hash of a link or a token, so its reply is the one chance to show it.
document.addEventListener("saved", ({ target, detail: reply }) => {
  const field = target.dataset.shows;
  if (!field) return;
  const dialog = document.getElementById(`shown-${field}`);
  dialog.querySelector("[data-username]").textContent = reply.username;
  dialog.querySelector("textarea").value = reply[field];
  queueMicrotask(() => dialog.showModal()); // Once the form's own dialog has closed.
});

for (const button of document.querySelectorAll("[data-copy]")) {
  const { secret, outcome } = button.form.elements;
  button.closest("dialog").addEventListener("close", () => button.form.reset());
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(secret.value);
      outcome.value = outcome.dataset.copied;
    } catch {
      // A browser has no clipboard for pages served over plain HTTP.
      secret.focus();
      secret.select();
      outcome.value = outcome.dataset.selected;
    }
  });
}
