// Asking for internal material needs a reason.
const disclosure = document.getElementById("disclosure");

function askForReason() {
  const reason = disclosure.querySelector("[name=reason]");
  reason.disabled = reason.closest("label").hidden = !disclosure.querySelector(":checked");
}

if (disclosure) {
  disclosure.addEventListener("change", askForReason);
  addEventListener("pageshow", askForReason); // Going back restores the ticks.
}
