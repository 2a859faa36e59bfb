// A [data-api] form calls the API, so a page can do nothing that the API cannot.
// On success it goes to [data-then], or refreshes. On failure it keeps all that was typed.
import { forgetDrafts } from "./drafts.js";
import { refresh } from "./live.js";

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.api) return;
  event.preventDefault();
  if (form.dataset.sending) return;
  form.dataset.sending = "yes";
  const { ok, reply } = await send(form, new FormData(form, event.submitter));
  delete form.dataset.sending;
  if (ok) finish(form, reply);
  else explain(form, reply);
});

async function send(form, data) {
  const given = [...data].filter(([, value]) => value !== "" && value.name !== "");
  const fields = Object.fromEntries(given);
  const headers = { "X-CSRFToken": csrfToken() };
  let body;
  if (given.some(([, value]) => value instanceof File)) {
    body = new FormData();
    for (const [name, value] of given) body.append(name, value);
  } else {
    body = JSON.stringify(fields);
    headers["Content-Type"] = "application/json";
  }
  try {
    const method = form.dataset.method ?? "POST";
    const response = await fetch(filled(form.dataset.api, fields), { method, headers, body });
    return { ok: response.ok, reply: await response.json() };
  } catch {
    return { ok: false, reply: { detail: document.body.dataset.offline } };
  }
}

function finish(form, reply) {
  forgetDrafts(form);
  if (form.dataset.then) return location.assign(filled(form.dataset.then, reply));
  form.reset();
  form.querySelector(".error")?.setAttribute("hidden", "");
  form.closest("dialog")?.close();
  refresh();
}

function explain(form, { detail, fields }) {
  const named = Object.entries(fields ?? {}).map(([name, fault]) => {
    const label = form.elements[name]?.labels?.[0]?.firstChild.textContent.trim();
    return label ? `${label}: ${fault}` : fault;
  });
  const message = named.join(" ") || detail;
  const slot = form.querySelector(".error");
  if (slot) Object.assign(slot, { textContent: message, hidden: false });
  else alert(message);
  refresh();
}

function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name]));
}

// Read each time, because signing in again in another tab changes it.
function csrfToken() {
  return document.cookie.match(/\bcsrftoken=(\w+)/)?.[1];
}
