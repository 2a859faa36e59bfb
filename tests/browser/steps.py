"""What a person does on a page."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.services import until

PASSWORD = "harbour lights 71"
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


def launch(playwright):
    path = next(filter(None, map(shutil.which, _BROWSERS)), None)
    return playwright.chromium.launch(executable_path=path)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def fill_dialog(page, opener, fields, save="Save"):
    button(page, opener).first.click()
    dialog = page.locator("dialog[open]")
    for name, value in fields.items():
        field = dialog.locator(f"[name={name}]")
        if field.first.get_attribute("type") == "radio":
            dialog.locator(f"[name={name}][value={value}]").check()
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)
    assert dialog.locator("form").evaluate("form => form.checkValidity()")
    button(dialog, save).click()
    expect(page.locator("dialog[open]:not(:has(.error:visible))")).to_have_count(0)
    assert dialog.all_inner_texts() == []


def wait_for_jobs(get):
    """Until the worker has nothing left. A job that ends between two looks may start another."""
    states = ("queued", "running", "queued", "running")
    until(lambda: not any(get(f"/api/jobs?state={state}")["results"] for state in states), 300)


def wait_to_hear(page, condition):
    """Playwright hands on a page's events only while it is being called."""
    until(lambda: page.wait_for_timeout(20) or condition(), pause=0)


def wait_for_drawings(page):
    """Graphs and charts follow a refresh by one frame."""
    page.wait_for_load_state()
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def drawn(page, selector, field, graph="#evidence-graph"):
    """A field of what Cytoscape.js has drawn."""
    page.locator(graph).wait_for(state="attached")
    wait_for_drawings(page)
    script = "(box, [selector, field]) => box.graph.$(selector).map(each => each.data(field))"
    return page.locator(graph).evaluate(script, [selector, field])


def axe_faults(page, impacts=("serious", "critical")):
    """By the rule that they break."""
    wait_for_drawings(page)
    page.evaluate(_AXE.read_text())
    return {
        fault["id"]: [node["html"][:120] for node in fault["nodes"][:3]]
        for fault in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        if fault["impact"] in impacts
    }


def paste(page, text):
    page.goto("/check")
    page.locator("textarea[name=text]").fill(text)
    button(page, "Find and check its claims").click()


def choose_password(page, save):
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    button(page, save).click()
