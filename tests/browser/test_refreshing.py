"""A page keeps itself current without getting in its reader's way."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.steps import button, fill_dialog, paste, wait_for_drawings

CLAIM = "The Corvale museum bought a meteorite."
_CALL = """async ([path, body]) => {
  const { call } = await import("/static/js/api.js");
  return (await call("POST", path.replace("{cau}", location.pathname), body)).ok;
}"""


@pytest.fixture(scope="module")
def address(analyst):
    paste(analyst, CLAIM)
    analyst.locator("#claims").get_by_role("link", name=CLAIM).click()
    expect(analyst.locator("#belief")).to_be_visible()
    return analyst.url


@pytest.fixture
def page(address, analyst, settle):
    analyst.goto(address)
    return analyst


def post(page, path, **body):
    """A write of which the page learns only from its stream, as it would of a colleague's."""
    assert page.evaluate(_CALL, [path, body])


def tag(page, name):
    cau = int(page.url.rpartition("/")[2])
    post(page, "/api/queue/bulk", caus=[cau], action="tag", tag=name)


def test_what_was_opened_or_shut_stays_so_when_its_part_changes(page):
    sections = page.locator(".explanation details")
    for section in sections.all():
        section.locator("summary").click()
    as_left = sections.evaluate_all("all => all.map(each => each.open)")
    assert as_left
    page.locator("#export-menu summary").click()

    post(page, "/api{cau}/vote", helped=True)
    tag(page, "space")
    expect(page.locator("#cau-heading")).to_contain_text("#space")
    expect(page.locator("#vote-yes")).to_have_attribute("aria-pressed", "true")
    assert page.get_by_role("link", name="Case report").is_visible()
    assert sections.evaluate_all("all => all.map(each => each.open)") == as_left


def test_a_part_that_has_not_changed_keeps_its_selection_and_its_chart(page):
    chart = "Chart.getChart('belief-chart').id"
    drawn_first = page.evaluate(chart)
    page.locator("#reading .sentence").select_text()
    tag(page, "rocks")
    expect(page.locator("#cau-heading")).to_contain_text("#rocks")
    wait_for_drawings(page)
    assert page.evaluate("getSelection().toString().trim()") == CLAIM
    assert page.evaluate(chart) == drawn_first


def test_a_button_that_is_held_down_through_a_refresh_is_still_clicked(page):
    button(page, "Reword").hover()
    page.mouse.down()
    with page.expect_request_finished(lambda request: request.url == page.url):
        tag(page, "held")
    wait_for_drawings(page)
    page.mouse.up()
    assert page.locator("#reword").is_visible()
    expect(page.locator("#cau-heading")).to_contain_text("#held")


def test_an_event_that_the_page_already_shows_fetches_nothing(address, analyst, settle):
    page, sockets, fetches = analyst.context.new_page(), {}, []
    page.route_web_socket("**/ws/cau/*", lambda socket: sockets.update(cau=socket))
    page.goto(address)
    fill_dialog(page, "Tag", {"tag": "once"}, save="Add the tag")
    expect(page.locator("#cau-heading")).to_contain_text("#once")
    shown = int(page.locator("#position").get_attribute("data-after"))
    page.on("request", lambda request: request.url == address and fetches.append(request))

    def hear(number, kind, **data):
        sockets["cau"].send(json.dumps({"number": number, "kind": kind, "data": data}))

    hear(shown, "cau")
    hear(shown + 1, "presence", user=int(page.locator("body").get_attribute("data-user")))
    wait_for_drawings(page)
    assert fetches == []
    with page.expect_request_finished(lambda request: request.url == address):
        hear(shown + 2, "cau")
    page.close()


def test_a_refresh_that_fails_is_tried_again(address, analyst, settle):
    page = analyst.context.new_page()
    page.goto(address)
    page.route(address, lambda route: route.fulfill(status=502), times=1)
    with page.expect_response(lambda response: response.status == 502):
        tag(page, "again")
    expect(page.locator("#cau-heading")).to_contain_text("#again")
    page.close()
