"""Two analysts and a supervisor work through the example desk that the walk loaded."""

import re

from playwright.sync_api import expect

from tests.browser.steps import button, drawn, fill_dialog, wait_for_drawings

FERRY = "The Skerrow night ferry sank on Sunday."
FARES = "Fares on the Skerrow ferry rose by 8 percent in January."
INSPECTIONS = "The operator may have skipped its safety inspections."


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def open_claim(page, wording):
    page.goto("/")
    page.get_by_role("link", name=wording, exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(wording)
    page.wait_for_load_state()


def test_a_supervisor_hands_out_work_from_the_keyboard(supervisor, analyst):
    analyst.goto("/inbox")
    button(analyst, "Mark all as read").click()
    expect(analyst.locator("#inbox-link .count")).to_have_count(0)
    analyst.goto("/")
    supervisor.goto("/")
    press(supervisor, "/")
    supervisor.keyboard.type("skerrow ferry\n")
    expect(supervisor.locator("[data-row]")).to_have_count(2)
    supervisor.wait_for_load_state()
    press(supervisor, "j", "x", "j", "x", "m")
    supervisor.locator("#assign select").select_option(label="ana")
    press(supervisor, "Control+Enter")
    expect(supervisor.get_by_role("cell", name="ana", exact=True)).to_have_count(2)
    expect(analyst.locator("#inbox-link .count")).to_have_text("2")


def test_two_keystrokes_approve_a_claim_and_open_the_next(analyst):
    analyst.get_by_role("link", name="Assigned to me").click()
    expect(analyst.locator("[data-row]")).to_have_count(2)
    analyst.get_by_role("link", name=FARES).click()
    analyst.wait_for_url(re.compile("/cau/"))
    press(analyst, "?")
    expect(analyst.locator("#keys")).to_contain_text("Approve: Supported")
    press(analyst, "Escape", "a", "n")
    expect(analyst.get_by_role("heading", level=1)).to_have_text(FERRY)


def test_selecting_a_node_shows_the_passage_in_its_document(analyst):
    wait_for_drawings(analyst)
    graph = analyst.locator("#evidence-graph")
    place = "box => box.graph.$(\"node[label *= 'did not sink']\").renderedPosition()"
    graph.click(position=graph.evaluate(place))
    expect(analyst.locator("#reader mark")).to_contain_text("did not sink")
    expect(analyst.locator("#reader")).to_contain_text("filmed during a rescue drill")
    passages = drawn(analyst, "[kind='passage']", "id")
    expect(analyst.locator(".exhibits > li")).to_have_count(len(passages))


def test_a_collision_shows_both_versions_and_loses_neither(analyst, colleague):
    open_claim(colleague, FERRY)
    expect(analyst.locator("#present")).to_contain_text("민준")
    expect(colleague.locator("#present")).to_contain_text("ana")

    # The colleague's saves do not get through for a while, and the analyst's does.
    colleague.route("**/draft", lambda route: route.fulfill(body="A proxy's apology"))
    colleague.locator("#decision [name=reason]").fill("해경 일지로 확인했다.")
    expect(colleague.locator("#decision .error")).to_contain_text("Your text is kept")
    analyst.locator("#decision [name=reason]").fill("The video is from 2016.")
    expect(analyst.locator("[name=saving]")).to_have_text("Draft saved")
    colleague.unroute("**/draft")
    colleague.reload()

    both = colleague.locator("#decision .collision")
    expect(both.locator("[data-version=theirs]")).to_have_text("The video is from 2016.")
    expect(both.locator("[data-version=yours]")).to_have_text("해경 일지로 확인했다.")
    colleague.locator("#decision [name=reason]").fill(
        "The video is from 2016. 해경 일지로 확인했다."
    )
    button(colleague, "Save mine over it").click()
    expect(analyst.locator("#decision [name=reason]")).to_have_value(re.compile("2016. 해경"))
    button(analyst, "Approve: Refuted").click()
    expect(colleague.locator("#standing")).to_contain_text("Submitted")


def test_a_page_with_no_websocket_still_hears_of_a_comment(analyst, colleague):
    page = colleague.context.new_page()
    page.route_web_socket(re.compile("/ws/"), lambda socket: socket.close())
    page.goto(analyst.url)
    press(analyst, "c")
    analyst.keyboard.type("@민준 <b>thanks</b>")
    press(analyst, "Control+Enter")
    expect(page.locator("#comments")).to_contain_text("@민준 <b>thanks</b>")
    page.get_by_role("link", name="Inbox").click()
    expect(page.locator("#inbox li").first).to_contain_text("You were mentioned")
    page.close()


def test_an_analyst_searches_and_then_reports_off_the_record(colleague):
    open_claim(colleague, INSPECTIONS)
    press(colleague, "/")
    colleague.keyboard.type("clean air zone charges\n")
    found = colleague.locator("#found li", has_text="£3.1 million")
    button(found, "Attach").click()
    expect(colleague.locator(".exhibits > li", has_text="£3.1 million")).to_contain_text("Attached")

    button(colleague, "Record reporting").click()
    colleague.get_by_label("What was said or shown").fill(
        "The operator skipped its safety inspections."
    )
    colleague.get_by_label("From whom").fill("A deckhand")
    colleague.get_by_label("Off the record").check()
    press(colleague, "Control+Enter")
    expect(colleague.locator(".exhibits > li", has_text="Off the record")).to_contain_text(
        "A deckhand"
    )


def test_a_second_opinion_is_blind_and_the_decision_is_then_published(supervisor, colleague):
    supervisor.goto("/decisions?status=submitted")
    supervisor.get_by_role("link", name=FARES).click()
    fill_dialog(supervisor, "Ask for a second opinion", {"reviewer": "민준"}, save="Ask")
    colleague.goto("/")
    expect(colleague.get_by_role("link", name=FARES)).to_have_count(0)
    colleague.get_by_role("link", name="Open it").click()
    colleague.get_by_role("radio", name="Supported").check()
    button(colleague, "Give my opinion").click()
    expect(supervisor.locator("#opinions")).to_contain_text("Agrees")

    button(supervisor, "Sign off").click()
    article = {"url": "https://desk.example/fares", "write_up": "Fares did rise by 8 percent."}
    fill_dialog(supervisor, "Publish", article, save="Publish")
    expect(supervisor.locator("#publications")).to_contain_text("Fares did rise")


def test_a_retraction_brings_it_back_and_a_correction_replaces_it(
    admin, analyst, supervisor, settle
):
    admin.goto("/library")
    admin.get_by_role("link", name="Skerrow ferry fares go up").click()
    fill_dialog(admin, "Mark as retracted", {"reason": "The figure was a misprint."})
    settle()  # A rating is refused if the verdict moves under it.
    analyst.goto("/inbox")
    expect(analyst.locator("#inbox li").first).to_contain_text("The figure was a misprint.")
    analyst.locator("#inbox li a").first.click()
    expect(analyst.locator("#standing")).to_contain_text("Back for review")
    button(analyst, "Correct or withdraw").click()
    analyst.get_by_role("radio", name="Not enough information").check()
    analyst.locator("#decision [name=reason]").fill("Its one source is gone.")
    analyst.get_by_label("Public note").fill("Our source withdrew its figure.")
    button(analyst, "Submit the rating").click()
    expect(analyst.locator("#standing")).to_contain_text("Submitted")

    supervisor.goto(analyst.get_by_role("link", name="Open the decision").get_attribute("href"))
    expect(supervisor.locator("#publications li")).to_have_count(1)
    press(supervisor, "a")
    expect(supervisor.locator("#publications li")).to_have_count(2)
    expect(supervisor.locator("#publications li").first).to_contain_text("withdrew its figure")
