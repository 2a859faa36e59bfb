// Calls to the API. Writes go one at a time, so each sees what the one before it did.
let last = Promise.resolve();

export function inTurn(work) {
  const turn = last.then(work);
  last = turn.catch(() => {});
  return turn;
}

/** `body` is a FormData, for files, or else anything that JSON can hold. */
export async function call(method, address, body, options = {}) {
  // Every form that posts to a call which heeds this refreshes the page, and reads no reply.
  const headers = { "X-CSRFToken": csrfToken(), Prefer: "return=minimal" };
  if (body && !(body instanceof FormData)) {
    body = JSON.stringify(body);
    headers["Content-Type"] = "application/json";
  }
  try {
    const response = await fetch(address, { method, headers, body, ...options });
    return { ok: response.ok, reply: response.status === 204 ? {} : await response.json() };
  } catch {
    return { ok: false, reply: { detail: document.body.dataset.offline } };
  }
}

// Read each time, because signing in again in another tab changes it.
export function csrfToken() {
  return document.cookie.match(/\bcsrftoken=(\w+)/)?.[1];
}
