// A refresh leaves alone each part that has not changed, with whatever is selected or open in it.
import { refresh } from "./live.js";

const AFTER_A_CLICK_MS = 200;
const served = new Map();

for (const part of document.querySelectorAll("[hx-swap-oob]")) {
  part.removeAttribute("hx-swap-oob"); // As htmx does with a new one.
  served.set(part.id, part.outerHTML);
}

// A button that is replaced while it is held down is never clicked.
document.getElementById("refresher").addEventListener("htmx:beforeSwap", (event) => {
  if (![...document.querySelectorAll(":active")].some(({ id }) => served.has(id))) return;
  event.preventDefault();
  setTimeout(refresh, AFTER_A_CLICK_MS);
});

document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const { target, fragment } = detail;
  const fresh = fragment.querySelector(`#${target.id}`) ?? fragment;
  detail.shouldSwap = served.get(target.id) !== fresh.outerHTML;
  served.set(target.id, fresh.outerHTML);
  if (detail.shouldSwap) keepDisclosures(target, fresh);
});

/** In a part that has changed, each <details> stays open or shut. It is known by its summary. */
function keepDisclosures(old, fresh) {
  const summaryOf = (details) => details.querySelector("summary").textContent;
  const before = Map.groupBy(old.querySelectorAll("details"), summaryOf);
  for (const details of fresh.querySelectorAll("details")) {
    details.open = (before.get(summaryOf(details))?.shift() ?? details).open;
  }
}
