"""Saving a picture, printing a report, and asking for what is off the record."""

from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.browser.steps import button, drawn, fill_dialog, paste, wait_for_drawings

CLAIM = "The lighthouse keeper sold the foghorn."
CALL = {"who": "Odile Marsh", "date": "2025-03-01", "text": "The keeper sold the foghorn in May."}
NOTE_THE_PICTURED = """({ graph }) => {
  const png = graph.png.bind(graph);
  graph.png = (options) => {
    const labels = graph.nodes().map((node) => node.data("label"));
    window.pictured = [labels, graph.$("[?rationale]").length];
    return png(options);
  };
}"""


def saved(page, control):
    with page.expect_download() as download:
        control.click()
    return Path(download.value.path())


def test_what_is_off_the_record_leaves_only_when_a_supervisor_asks(supervisor):
    page = supervisor
    paste(page, CLAIM)
    page.locator("#claims").get_by_role("link", name=CLAIM).click()
    expect(page.locator("#belief")).to_be_visible()
    page.locator("[name=off_the_record]").evaluate("box => { box.defaultChecked = true; }")
    fill_dialog(page, "Record reporting", CALL)
    expect(page.locator("#evidence")).to_contain_text(CALL["text"])
    wait_for_drawings(page)
    page.locator("#evidence-graph").evaluate(NOTE_THE_PICTURED)
    with Image.open(saved(page, page.locator(".graph-tools:has(+ #evidence-graph) button"))) as png:
        assert png.format == "PNG" and len(png.getcolors(2**24)) > 2
    labels, outlined = page.evaluate("pictured")
    assert (CLAIM in labels, CALL["text"] in labels, outlined) == (True, False, 0)
    assert CALL["text"] in drawn(page, "[kind='passage'][?rationale]", "label")

    page.locator("#export-menu summary").click()
    page.get_by_role("link", name="More formats and options").click()
    csv = page.locator("[formaction$='evidence.csv']")
    assert "Odile" not in saved(page, csv).read_text("utf-8")
    page.get_by_label("Include off-record evidence").check()
    page.get_by_label("Reason").fill("Our lawyer asked.")
    assert "Odile" in saved(page, csv).read_text("utf-8")
    button(page, "Open it").click()
    expect(page.locator("main")).to_contain_text("this report includes off-record evidence")
    expect(page.locator("svg")).to_contain_text(CALL["text"])
    assert page.pdf().startswith(b"%PDF")
