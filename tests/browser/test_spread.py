"""From a file of observations to two scenarios side by side."""

from random import Random

from playwright.sync_api import expect

from tests.browser.steps import axe_faults, button, drawn, fill_dialog, paste, wait_for_drawings

CLAIM = "The harbour master banned all kayaks."


def observations():
    noise, rows = Random(0).lognormvariate, ["claim,time,views,shares"]
    for claim in range(10):
        views = 1000
        for step in range(32):
            views = (1000 * views) ** 0.5 * noise(0, 0.4)
            rows.append(f"topic-{claim},{step},{views:.0f},{views * noise(-2, 0.3):.0f}")
    return {"name": "views.csv", "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}


def assert_accessible(page):
    assert axe_faults(page, ("minor", "moderate", "serious", "critical")) == {}


def test_an_analyst_goes_from_observations_to_a_comparison_of_plans(analyst, settle):
    page = analyst
    paste(page, CLAIM)
    expect(page.locator("#claims").get_by_role("link", name=CLAIM)).to_be_visible()

    page.goto("/spread/observations")
    page.locator("[name=file]").set_input_files(observations())
    button(page, "Import").click()
    expect(page.locator("#import [data-job-state=done]")).to_be_visible()
    button(page.locator("tr", has_text="topic-0"), "Match").click()
    page.get_by_label("Search for a claim").fill("kayaks")
    expect(page.locator("#match [data-found] label")).to_have_text([CLAIM])
    page.locator("#match").get_by_label(CLAIM).check()
    button(page.locator("#match"), "Save").click()
    expect(page.locator("tr", has_text="topic-0")).to_contain_text("By a person")
    assert_accessible(page)

    settle()
    page.goto("/spread?history=numbered")
    expect(page.locator("#riskiest")).to_contain_text(CLAIM)
    assert "shares" in drawn(page, "edge:visible", "effect", "#spread-graph")
    whole = set(drawn(page, "edge:visible", "graph", "#spread-graph"))
    page.get_by_label("Time window").press("End")
    expect(page.locator("#windows p:visible")).to_contain_text("– 31")
    assert len(whole | set(drawn(page, "edge:visible", "graph", "#spread-graph"))) == 2
    assert_accessible(page)
    fill_dialog(page, "Learn another window", {"from": "3", "to": "20"}, save="Learn")
    expect(page.locator("#windows p:visible")).to_contain_text("3 – 20")

    page.get_by_role("link", name=CLAIM).click()
    fill_dialog(page, "Record a response", {"action": "prebunk"})
    expect(page.locator("#spread")).to_contain_text("in force")
    wait_for_drawings(page)
    assert page.locator("#spread canvas").evaluate("canvas => Boolean(Chart.getChart(canvas))")
    page.get_by_role("link", name="Try a plan").click()
    expect(page.get_by_label("Coverage, in percent")).to_be_visible()
    assert_accessible(page)
    button(page, "Run the scenario").click()
    page.get_by_role("link", name="Vary it").click()
    page.get_by_label("Coverage, in percent").fill("40")
    button(page, "Run the scenario").click()
    expect(page.locator(".scenario")).to_contain_text("40%")
    page.get_by_role("link", name="Scenarios", exact=True).click()
    boxes = page.get_by_role("checkbox", name="Select")
    expect(boxes).to_have_count(2)
    for box in boxes.all():
        box.check()
    button(page, "Compare").click()
    expect(page.locator(".scenario canvas")).to_have_count(2)
    assert_accessible(page)
