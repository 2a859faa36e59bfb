"""What an analyst waits for, timed in Chromium."""

import shutil
import time
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.speed.figures import Figure, slowest
from benchmarks.speed.homes import small_desk
from benchmarks.speed.serving import paste, serving, wait_until_idle
from benchmarks.speed.texts import articles

_PASTES = 3
_OVERRIDES = 40
_SECONDS_BETWEEN_OVERRIDES = 0.5
_VERDICT = "#claims .badge:not(.pending)"
# The verdict and the passage's stance arrive in one reply. The frame after it shows them, and a
# task that is posted as that frame begins runs once it has been laid out and painted.
_TIME_OVERRIDE = """(shown) => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector(shown)) return;
    observer.disconnect();
    const stop = () => resolve((performance.now() - began) / 1000);
    requestAnimationFrame(() => scheduler.postTask(stop, { priority: "user-blocking" }));
  }).observe(document.body, { childList: true, subtree: true });
  document.querySelector("#stance form").requestSubmit();
})"""


def measure() -> Iterator[Figure]:
    with small_desk() as home, serving(home) as server, sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
        context = playwright.chromium.launch(executable_path=path).new_context(
            base_url=server.address, viewport={"width": 1440, "height": 900}
        )
        cookie = {"name": "sessionid", "value": server.sessions[1], "url": server.address}
        context.add_cookies([cookie])  # type: ignore[list-item]
        page, admin = context.new_page(), server.client(0)
        page.set_default_timeout(300_000)
        paste(admin, "The sea has risen by 20 centimetres since 1900.")
        wait_until_idle(admin)
        first, last = [], []
        for article in articles()[1 : 1 + _PASTES]:
            began = _paste(page, article)
            page.locator(_VERDICT).first.wait_for()
            first.append(time.perf_counter() - began)
            page.wait_for_function("() => !document.querySelector('#claims .pending')")
            last.append(time.perf_counter() - began)
            wait_until_idle(admin)
        work = f"of a 600-word article, slowest of {_PASTES}"
        yield Figure(f"First verdict {work}", max(first), "{:.1f} s", most=3)
        yield Figure("Last verdict of the article, median", median(last), "{:.1f} s")
        yield slowest("An override, until the new verdict shows", list(_override(page)), most=200)


def _paste(page: Page, text: str) -> float:
    page.goto("/check")
    page.locator("#paste [name=text]").fill(text)
    began = time.perf_counter()
    page.locator("#paste").evaluate("form => form.requestSubmit()")
    return began


def _override(page: Page) -> Iterator[float]:
    links = page.locator("#claims li > a").evaluate_all("links => links.map(link => link.href)")
    for link in islice(cycle(links), _OVERRIDES):
        page.goto(link)
        passage = page.locator(".exhibits > li[data-passage]").first
        if not passage.count():
            continue
        stance = "support" if passage.get_attribute("data-tone") == "contradict" else "contradict"
        passage.get_by_role("button", name="Change stance").click()
        page.locator(f"#stance [name=stance][value={stance}]").check()
        page.locator("#stance [name=reason]").fill("Read again.")
        time.sleep(_SECONDS_BETWEEN_OVERRIDES)
        shown = f"#{passage.get_attribute('id')}[data-tone={stance}]"
        yield page.evaluate(_TIME_OVERRIDE, shown)
