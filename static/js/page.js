// What every page does.
import "./dialogs.js";
import "./forms.js";
import { listen, onRefresh } from "./live.js";

const clock = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short" });

onRefresh(() => {
  for (const time of document.querySelectorAll("time[datetime]")) {
    time.textContent = clock.format(new Date(time.dateTime));
    time.title = time.dateTime;
  }
  const next = document.querySelector("a[data-follow]");
  if (next) location.replace(next.href);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit-on-change] select")) target.form.requestSubmit();
});

listen();
