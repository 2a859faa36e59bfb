"""What a person does on a page."""

import shutil

from playwright.sync_api import expect

PASSWORD = "harbour lights 71"
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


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


def drawn(page, selector, field, graph="#evidence-graph"):
    """A field of what Cytoscape.js has drawn."""
    script = "(box, [selector, field]) => box.graph.$(selector).map(each => each.data(field))"
    return page.locator(graph).evaluate(script, [selector, field])


def choose_password(page, save):
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    button(page, save).click()
