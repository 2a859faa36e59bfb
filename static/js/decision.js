// The decision form. It saves itself as a draft, and follows a colleague's unless it has changes.
import { call, inTurn } from "./api.js";
import { forgetDrafts, keepDraft, restoreDrafts } from "./drafts.js";
import { clearFaults, explain, fieldsOf } from "./forms.js";
import { onSwap, refresh } from "./live.js";

const QUIET_MS = 1500;
const RETRY_MS = 5000;
const form = document.getElementById("decision");
const { version, saving } = form.elements;
const stored = () => JSON.parse(document.getElementById("standing").dataset.state);

const listed = String(stored().also);
let edits = 0; // Those that the server has yet to hear of.
let timer;
let savedAt = 0;

function show(state) {
  form.reset();
  for (const [name, value] of Object.entries(state.fields)) form.elements[name].value = value;
  version.value = state.version;
  form.hidden = !state.open;
  document.getElementById("correction").hidden = !state.is_published;
}

function changed() {
  edits += 1;
  saving.value = "";
  keepDraft(version);
  clearTimeout(timer);
  timer = setTimeout(save, QUIET_MS);
}

function save() {
  return inTurn(async () => {
    if (!edits) return;
    const sent = edits;
    const { ok, reply } = await call("PUT", form.dataset.autosave, fieldsOf(new FormData(form)));
    savedAt = performance.now();
    if (!ok) {
      if (!reply.code) timer = setTimeout(save, RETRY_MS);
      return explain(form, reply, save);
    }
    edits -= sent;
    version.value = reply.decision_version;
    saving.value = form.dataset.saved;
    clearFaults(form);
    if (edits) keepDraft(version);
    else forgetDrafts(form);
  });
}

function settled() {
  forgetDrafts(form);
  edits = 0;
  savedAt = performance.now();
  version.value = "";
  form.hidden = true;
}

function discard() {
  inTurn(async () => {
    const { ok, reply } = await call("POST", `${form.dataset.autosave}/discard`, { version: version.value });
    if (!ok) return explain(form, reply, discard);
    settled();
    refresh();
  });
}

show(stored());
if (restoreDrafts(form)) {
  form.hidden = false;
  changed();
} else {
  forgetDrafts(form);
  version.value = stored().version;
}

// A page that was asked for before the last save is older than the form.
onSwap((askedAt) => {
  const state = stored();
  if (edits || askedAt <= savedAt || state.version === version.value) return;
  if (String(state.also) === listed) show(state);
  else location.reload();
});
addEventListener("pagehide", () => {
  if (edits) call("PUT", form.dataset.autosave, fieldsOf(new FormData(form)), { keepalive: true });
});
form.addEventListener("input", changed);
form.addEventListener("saved", settled);
document.addEventListener("click", ({ target }) => {
  if (target.id === "discard") discard();
  if (target.id === "revise") {
    form.hidden = false;
    form.elements.reason.focus();
  }
});
