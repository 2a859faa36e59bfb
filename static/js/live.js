// Keeps the page current: it follows streams of events, and refreshes for any that it does not show.
const refresher = document.getElementById("refresher");
const RETRY_MS = 2000;
const REFUSED = 4403;

let askedAt = 0;
let isWaiting = false;
let news = []; // The events heard since the last refresh was asked for.

export function refresh() {
  htmx.trigger(refresher, "refresh");
}

/** Calls `follow` now, and straight after each refresh with the time that it was asked for. */
export function onSwap(follow) {
  follow(askedAt);
  refresher.addEventListener("htmx:afterSwap", () => follow(askedAt));
}

/** Calls `draw` now, and after each refresh once its text is on screen, since drawing is slow. */
export function onRefresh(draw) {
  draw();
  refresher.addEventListener("htmx:afterSwap", () => requestAnimationFrame(() => setTimeout(draw)));
}

export function listen({ dataset }) {
  const { stream } = dataset;
  let after = Number(dataset.after);

  function hear({ number, kind, data }) {
    after = number;
    if (kind === "presence" && data.user === Number(document.body.dataset.user)) return;
    news.push({ stream, number });
    catchUp();
  }

  // Some proxies drop websockets, so each failed attempt also asks over plain HTTP.
  async function poll() {
    const response = await fetch(`/api/events/${stream}?after=${after}`).catch(() => null);
    if (response?.ok) (await response.json()).forEach(hear);
  }

  function connect() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/${stream}?after=${after}`);
    socket.onmessage = (message) => hear(JSON.parse(message.data));
    socket.onclose = async ({ code }) => {
      if (code === REFUSED) return;
      await poll();
      setTimeout(connect, RETRY_MS);
    };
  }

  connect();
}

function catchUp() {
  if (!isWaiting && !news.every(isShown)) refresh();
}

/** Each reply says where its streams stood when it was made. */
function isShown({ stream, number }) {
  return Number(document.querySelector(`[data-stream="${stream}"]`)?.dataset.after) >= number;
}

refresher.addEventListener("htmx:beforeRequest", () => {
  askedAt = performance.now();
  isWaiting = true;
  news = [];
});
refresher.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  isWaiting = false;
  if (xhr.status === 0 || xhr.status >= 500) setTimeout(refresh, RETRY_MS); // Its news is still owed.
  queueMicrotask(catchUp); // By then htmx has started any refresh that it had queued.
});
