// Runs before the page is drawn, so that a chosen theme never flashes the other.
if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;

// The server shows times in this zone, unless the person has chosen another.
document.cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=31536000; samesite=lax`;

document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-toggle-theme]")) return;
  const root = document.documentElement;
  const isDark = getComputedStyle(root).colorScheme === "dark";
  localStorage.theme = root.dataset.theme = isDark ? "light" : "dark";
  document.dispatchEvent(new Event("theme-changed"));
});

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
  document.dispatchEvent(new Event("theme-changed")),
);
