// What every page does.
import "./dialogs.js";
import "./forms.js";
import "./keys.js";
import "./parts.js";
import { listen, onSwap } from "./live.js";

onSwap(() => {
  const next = document.querySelector("a[data-follow]");
  if (next) location.replace(next.href);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit-on-change] select")) target.form.requestSubmit();
});

document.querySelectorAll("[data-stream]").forEach(listen);
