// Choosing claims for a form, by searching the queue.
import { call } from "./api.js";

const SHOWN = 6;
const PAUSE_MS = 250;

const picker = document.querySelector("[data-picker]");
const [chosen, search, found] = picker.children;
let pause;

/** The ticked claims, as [id, wording]. */
export function chosenClaims() {
  return [...picker.querySelectorAll(":checked")].map((box) => [box.value, box.labels[0].textContent]);
}

function choice(id, wording, checked) {
  const label = document.createElement("label");
  const box = Object.assign(document.createElement("input"), { type: "checkbox", name: "caus[]", value: id, checked });
  label.append(box, wording);
  return label;
}

async function look() {
  const q = search.value;
  const { reply } = await call("GET", `/api/queue?${new URLSearchParams({ q })}`);
  if (q !== search.value) return;
  chosen.append(...found.querySelectorAll("label:has(:checked)"));
  const listed = [...chosen.querySelectorAll("input")].map((box) => Number(box.value));
  const others = (reply.results ?? []).filter(({ id }) => !listed.includes(id)).slice(0, SHOWN);
  found.replaceChildren(...others.map(({ id, normalized }) => choice(id, normalized, false)));
  if (!reply.results?.length) found.append(reply.detail ?? picker.dataset.nothing);
}

search.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(look, PAUSE_MS);
});

search.addEventListener("keydown", (event) => {
  if (event.key === "Enter") event.preventDefault();
});

// In a dialog, it starts from the claims in the row whose button opened it.
document.addEventListener("click", ({ target }) => {
  if (!picker.closest("dialog") || target.dataset.dialog !== picker.closest("dialog").id) return;
  const links = [...target.closest("tr").querySelectorAll("[data-cau]")];
  chosen.replaceChildren(...links.map((link) => choice(link.dataset.cau, link.textContent, true)));
  found.replaceChildren();
  look();
});
