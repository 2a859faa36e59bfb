// A [data-api] form calls the API, so a page can do nothing that the API cannot.
// On success it goes to [data-then], or refreshes. On failure it keeps all that was typed.
import { call, inTurn } from "./api.js";
import { forgetDrafts } from "./drafts.js";
import { refresh } from "./live.js";

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.api) return;
  event.preventDefault();
  submit(event.target, event.submitter);
});

async function submit(form, submitter) {
  if (form.dataset.sending) return;
  form.dataset.sending = "yes";
  await inTurn(async () => {
    const data = new FormData(form);
    if (submitter?.name) data.set(submitter.name, submitter.value);
    data.delete(submitter?.dataset.omit);
    const fields = fieldsOf(data);
    const method = form.dataset.method ?? "POST";
    const { ok, reply } = await call(method, filled(form.dataset.api, fields), withFiles(data) ?? fields);
    if (ok) finish(form, reply);
    else explain(form, reply, () => submit(form, submitter));
  });
  delete form.dataset.sending;
}

/** Blank fields are left out, and those named like "caus[]" become lists. */
export function fieldsOf(data) {
  const fields = {};
  for (const name of new Set(data.keys())) {
    const values = data.getAll(name).filter(isGiven);
    if (name.endsWith("[]")) fields[name.slice(0, -2)] = values;
    else if (values.length) fields[name] = values.at(-1);
  }
  return fields;
}

const isGiven = (value) => value !== "" && value.name !== "";

function withFiles(data) {
  const given = [...data].filter(([, value]) => isGiven(value));
  if (!given.some(([, value]) => value instanceof File)) return null;
  const body = new FormData();
  for (const [name, value] of given) body.append(name, value);
  return body;
}

function finish(form, reply) {
  forgetDrafts(form);
  if (form.dataset.then === "") return location.reload();
  if (form.dataset.then) return location.assign(filled(form.dataset.then, reply));
  form.reset();
  clearFaults(form);
  form.dispatchEvent(new CustomEvent("saved", { detail: reply, bubbles: true }));
  refresh();
  // Last, because it restyles the whole page, and meanwhile the server can be at work.
  form.closest("dialog")?.close();
}

export function clearFaults(form) {
  for (const fault of form.querySelectorAll(".error, .collision")) fault.hidden = true;
}

export function explain(form, reply, again) {
  const named = Object.entries(reply.fields ?? {}).map(([name, fault]) => {
    const label = form.elements[name]?.labels?.[0]?.firstChild.textContent.trim();
    return label ? `${label}: ${fault}` : fault;
  });
  const message = named.join(" ") || reply.detail;
  const slot = form.querySelector(".error");
  if (slot) Object.assign(slot, { textContent: message, hidden: false });
  else alert(message);
  if (reply.theirs) showBoth(form, reply, again);
  refresh();
}

function showBoth(form, versions, again) {
  const panel = form.querySelector(".collision");
  for (const each of panel.querySelectorAll("[data-version]")) {
    each.textContent = versions[each.dataset.version].text;
  }
  panel.hidden = false;
  panel.onclick = ({ target }) => {
    if (!target.dataset.keep) return;
    if (target.dataset.keep === "theirs") return finish(form, {});
    // Theirs has now been seen, so the save names it.
    for (const name of ["version", "revision", "seen"]) {
      if (form.elements[name]) form.elements[name].value = versions.theirs[name];
    }
    clearFaults(form);
    again();
  };
}

function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name]));
}
