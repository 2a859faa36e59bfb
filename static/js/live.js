// Keeps the page current: it follows streams of events, and refreshes on each.
const refresher = document.getElementById("refresher");
const RETRY_MS = 2000;
const REFUSED = 4403;

export function refresh() {
  htmx.trigger(refresher, "refresh");
}

/** Calls `draw` now, and after each refresh with the time that it was asked for. */
export function onRefresh(draw) {
  let askedAt = 0;
  draw(askedAt);
  refresher.addEventListener("htmx:beforeRequest", () => { askedAt = performance.now(); });
  refresher.addEventListener("htmx:afterRequest", () => draw(askedAt));
}

export function listen({ dataset }) {
  const { stream } = dataset;
  let after = Number(dataset.after);

  function hear(event) {
    after = event.number;
    refresh();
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
