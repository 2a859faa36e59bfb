// A [data-key] element answers to that key. One inside a [data-row] does while that row has focus.
import { inTurn } from "./api.js";

const TYPING = "textarea, select, input:not([type='checkbox'], [type='radio'])";
const help = document.getElementById("keys");
const isUsable = (element) => element.checkVisibility() && !element.matches(":disabled");

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.isComposing) return;
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && target.form) {
    event.preventDefault();
    return target.form.requestSubmit(target.form.querySelector("button:not([type])"));
  }
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (target.matches(TYPING)) return event.key === "Escape" && target.blur();
  const key = keyOf(event);
  const row = target.closest("[data-row]");
  if (key === "j" || key === "k") return move(row, key === "j" ? 1 : -1);
  const answering = [...document.querySelectorAll(`[data-key="${CSS.escape(key)}"]`)].filter(isUsable);
  const element = answering.find((each) => [row, null].includes(each.closest("[data-row]")));
  if (!element || event.repeat) return;
  event.preventDefault();
  press(element);
});

// With a Korean layout a letter key gives a jamo, so its place on the keyboard decides.
function keyOf({ key, code }) {
  return /^[ -~]$/.test(key) ? key : (/^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? key);
}

function press(element) {
  if (element.matches(`${TYPING}, [type='radio']`)) element.focus();
  if (!element.matches("a")) return element.click();
  // Leaving waits for a save that is under way, and stays if that was refused.
  const wasRefused = () => [...document.querySelectorAll("main .error")].some(isUsable);
  const before = wasRefused();
  inTurn(() => (before || !wasRefused()) && location.assign(element.href));
}

// Its first words, without a count that follows them.
function nameOf(element) {
  return element.labels?.[0]?.textContent ?? element.firstChild.textContent;
}

function move(row, by) {
  const rows = [...document.querySelectorAll("[data-row]")];
  const next = rows[row ? rows.indexOf(row) + by : 0];
  (next?.querySelector("[data-row-focus]") ?? next)?.focus();
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-show-keys]")) return;
  const list = help.querySelector("dl");
  for (const added of list.querySelectorAll("[data-added]")) added.remove();
  const elements = [...document.querySelectorAll("main [data-key]"), ...document.querySelectorAll(".top [data-key]")];
  for (const [key, [element]] of Map.groupBy(elements, (each) => each.dataset.key)) {
    const term = list.appendChild(document.createElement("dt"));
    const meaning = list.appendChild(document.createElement("dd"));
    term.appendChild(document.createElement("kbd")).textContent = key;
    meaning.textContent = element.dataset.keyLabel ?? element.ariaLabel ?? nameOf(element);
    term.dataset.added = meaning.dataset.added = "";
  }
  help.showModal();
});
