// Keeps the page current: it follows one stream of events, and refreshes on each.
const refresher = document.getElementById("refresher");
const RETRY_MS = 2000;
const REFUSED = 4403;

export function refresh() {
  htmx.trigger(refresher, "refresh");
}

/** Calls `draw` now, and after each refresh. */
export function onRefresh(draw) {
  draw();
  refresher.addEventListener("htmx:afterRequest", draw);
}

export function listen() {
  const { stream } = refresher.dataset;
  if (!stream) return;
  let after = Number(refresher.dataset.after);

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
