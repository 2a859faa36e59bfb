// Tells colleagues that this page is open.
import { call } from "./api.js";

const EVERY_MS = 20_000;
const address = document.querySelector("[data-presence]").dataset.presence;
const arrive = () => call("PUT", address);

addEventListener("pageshow", ({ persisted }) => persisted && arrive());
addEventListener("pagehide", () => call("DELETE", address, null, { keepalive: true }));
setInterval(arrive, EVERY_MS);
arrive();
