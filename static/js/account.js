// The API takes a new password once, so the page checks that it was typed the same twice.
const form = document.querySelector("#change-password form");
const outcome = document.getElementById("password-outcome");

form.addEventListener("input", () => {
  const { password, password_again: again } = form.elements;
  again.setCustomValidity(password.value === again.value ? "" : form.dataset.differ);
  outcome.value = "";
});

form.addEventListener("saved", () => {
  outcome.value = outcome.dataset.changed;
});
