"""From an empty home to an audited decision. Each step builds on the one before."""

import json
import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser.steps import button, drawn, fill_dialog, wait_to_hear

OPENED = "The Garnet line opened in 2019."
PIPES = "나래시는 2024년에 노후 수도관 42km를 교체했다."
POST = f"{OPENED} Experts say the line may close next winter.\n\n{PIPES}"


def test_the_printed_link_makes_the_first_admin_once(server, admin, open_page):
    expect(admin.get_by_role("heading", name="No claims yet")).to_be_visible()
    assert open_page().goto(server.setup_link).status == 410


def test_the_example_desk_loads_in_one_click(admin, settle):
    button(admin, "Load the example desk").click()
    admin.wait_for_url(re.compile("/(jobs|documents)/"))
    settle()
    rumour = admin.locator("#claims li", has_text="The Skerrow night ferry sank")
    expect(rumour.locator(".badge")).to_have_text("Refuted")
    rumour.get_by_role("link").click()
    expect(admin.locator("#evidence")).to_contain_text("Same origin as")
    assert drawn(admin, "[kind='origin']", "passages")


def test_an_admin_adds_a_source_and_a_document(admin):
    admin.goto("/sources")
    fill_dialog(admin, "Add a source", {"name": "rail-news.example", "owner": "Rail Press"})
    expect(admin.locator("#source")).to_contain_text("Owner: Rail Press")
    admin.goto("/library")
    text = "Passenger service on the Garnet line began in 2019."
    fields = {"text": text, "url": "https://www.rail-news.example/garnet"}
    fill_dialog(admin, "Add a document", fields, save="Add to the library")
    expect(admin.locator("#text")).to_have_text(text)
    expect(admin.locator(".job")).to_have_count(0)


def test_a_pasted_post_streams_in_and_a_reload_loses_nothing(analyst, tmp_path):
    events = []
    analyst.on(
        "websocket",
        lambda socket: socket.on("framereceived", lambda e: events.append(json.loads(e))),
    )
    analyst.goto("/check")
    analyst.locator("[name=text]").fill(POST)
    analyst.get_by_label("Author").fill("@rail_fan")
    analyst.reload()
    expect(analyst.locator("[name=text]")).to_have_value(POST)

    analyst.get_by_label("Published").fill("03/04/2025")
    button(analyst, "Find and check its claims").click()
    expect(analyst.get_by_role("alert")).to_contain_text("could be 2025-03-04 or 2025-04-03")

    Image.new("RGB", (40, 30), "teal").save(tmp_path / "post.png")
    analyst.get_by_label("Screenshots").set_input_files(tmp_path / "post.png")
    analyst.get_by_label("Published").fill("2025-04-03 09:15")
    button(analyst, "Find and check its claims").click()
    wait_to_hear(analyst, lambda: any("verdict" in event["data"] for event in events))
    analyst.reload()
    expect(analyst.locator("#text a[data-tone=SUPPORTED]")).to_have_count(2)
    expect(analyst.locator(".job")).to_have_count(0)
    expect(analyst.get_by_alt_text("Screenshot")).to_have_js_property("naturalWidth", 40)
    wait_to_hear(analyst, lambda: {"cau", "job"} <= {event["kind"] for event in events})


def test_an_analyst_corrects_how_a_sentence_was_read(analyst):
    document = analyst.url
    analyst.get_by_role("link", name=re.compile("^The line may close")).first.click()
    expect(analyst.locator(".sentence .cue")).to_have_text(["say", "may"])
    assert drawn(analyst, "edge", "label", "#clause-graph") == ["Attribution"]
    prior = analyst.locator("#belief-prior").inner_text()
    fill_dialog(analyst, "Correct", {"force": "denies"})
    expect(analyst.locator("#reading tbody tr").first).to_contain_text("denied")
    expect(analyst.locator("#belief-prior")).not_to_have_text(prior)
    fill_dialog(analyst, "Reword", {"normalized": "The Garnet line may close."})
    expect(analyst.get_by_role("heading", level=1)).to_have_text("The Garnet line may close.")
    expect(analyst.locator("#approve")).to_be_enabled()
    fill_dialog(analyst, "Dismiss", {}, save="Dismiss")
    analyst.goto(document)
    expect(analyst.locator("#claims .set-aside")).to_contain_text("Dismissed")

    analyst.locator("#text a").first.select_text()
    fill_dialog(
        analyst, "Add a missed claim", {"normalized": "A Garnet line exists."}, "Add and check"
    )
    expect(analyst.locator("#claims li", has_text="A Garnet line exists.")).to_be_visible()


def test_an_override_recomputes_and_reaches_a_colleague(analyst, colleague):
    analyst.locator("#claims").get_by_role("link", name=OPENED).click()
    expect(analyst.locator("#machine-verdict .badge")).to_have_text("Supported")
    expect(analyst.locator(".exhibits > li").first).to_contain_text("rail-news.example")
    assert drawn(analyst, "edge[?rationale]", "stance") == ["support"]
    colleague.goto(analyst.url)

    fill_dialog(
        analyst, "Change stance", {"stance": "contradict", "reason": "That was a trial run."}
    )
    for page in (analyst, colleague):
        expect(page.locator("#machine-verdict .badge")).to_have_text("Refuted")
        expect(page.locator(".exhibits > li").first).to_contain_text("machine: Supports")
        assert drawn(page, "edge[?rationale]", "stance") == ["contradict"]

    button(analyst, "Approve: Refuted").click()
    expect(colleague.locator("#human-decision")).to_contain_text("Decision by ana")
    button(colleague, "Revise").click()
    colleague.get_by_role("radio", name="Disputed").check()
    colleague.locator("#decision [name=reason]").fill("자료마다 다르다.")
    button(colleague, "Submit the rating").click()
    expect(analyst.locator("#human-decision .badge")).to_have_text("Disputed")
    expect(analyst.locator("#machine-verdict .badge")).to_have_text("Refuted")


def test_a_supervisor_reads_the_record_and_an_analyst_cannot(server, analyst, supervisor):
    supervisor.get_by_text("More", exact=True).click()
    supervisor.get_by_role("link", name="Audit").click()
    entry = supervisor.locator("tr", has_text="Overrode a stance")
    for words in ("ana", OPENED, "Supports → Contradicts", "That was a trial run."):
        expect(entry).to_contain_text(words)
    assert analyst.goto("/audit").status == 403
    assert server.run("audit", "verify").returncode == 0
