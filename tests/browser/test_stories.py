"""An analyst follows one story from a document's event graph to its narrative."""

import re

from playwright.sync_api import expect

from tests.browser.steps import axe_faults, button, drawn, fill_dialog, paste

STORY = "Wells ran dry in {} because of the data centre."


def open_events(page, text):
    paste(page, text)
    page.get_by_role("link", name="Events and causes").click()
    expect(page.locator("#links [data-row]").first).to_be_visible()


def test_a_link_is_read_judged_and_made_a_claim(analyst):
    open_events(analyst, f"{STORY.format('Tolvern')} Police denied that hackers caused the outage.")
    assert drawn(analyst, "edge", "voice", "#event-graph") == ["asserted", "denied"]
    expect(button(analyst, "Find events again")).to_be_enabled()
    graph = analyst.locator("#event-graph")
    graph.hover()
    # The graph moves under a resting pointer, as it does when a refresh brings a notice.
    analyst.locator(".crumbs").evaluate("crumbs => { crumbs.style.paddingBottom = '70px'; }")
    graph.click(position=graph.evaluate("box => box.graph.edges()[1].renderedMidpoint()"))
    selection = analyst.locator("#selection")
    expect(selection.locator(".quote .cue")).to_have_text("denied")
    button(analyst, "Reject").click()
    expect(analyst.locator("#links .set-aside")).to_contain_text("hackers")

    for key in ("j", "Enter"):
        analyst.keyboard.press(key)
    expect(selection.locator(".quote")).to_have_text(STORY.format("Tolvern"))
    expect(selection).to_be_focused()
    analyst.keyboard.press("c")
    expect(selection).to_contain_text("Confirmed · ana")
    fill_dialog(analyst, "Make it a claim", {}, save="Add and check")
    expect(analyst.locator("#links")).to_contain_text("Made a claim")
    expect(selection.locator(".badge[data-tone]")).to_have_count(2)
    assert axe_faults(analyst) == {}


def test_an_analyst_explains_an_event(analyst):
    analyst.locator("#event-text").get_by_role("link", name="ran").click()
    expect(analyst.locator("#dimension-1")).to_contain_text("the data centre")
    expect(analyst.locator("#dimension-2")).to_contain_text("nothing found")
    fields = {"antecedent": "the data centre's thirst", "general_antecedent": "Something_A"}
    fill_dialog(analyst, "Correct", fields)
    analyst.reload()
    expect(analyst.locator("#dimension-1 .explained").first).to_contain_text("thirst")
    expect(analyst.locator("#dimension-1 del")).to_contain_text("the data centre")
    assert axe_faults(analyst) == {}


def test_a_second_telling_makes_a_narrative_and_can_be_taken_out(analyst):
    open_events(analyst, STORY.format("Harrowmere"))
    analyst.locator("#links [data-select]").click()
    analyst.get_by_role("link", name="Told in 2 documents").click()
    analyst.wait_for_url(re.compile(r"/narratives/\d+"))
    expect(analyst.get_by_role("heading", level=1)).to_contain_text("Somewhere_A")
    assert axe_faults(analyst) == {}
    fill_dialog(analyst, "Take out", {"reason": "Another story."}, save="Take out")
    expect(analyst.locator("#instances > li")).to_have_count(1)
    button(analyst, "Put back").click()
    expect(analyst.locator("#instances > li")).to_have_count(2)
