"""From the first run and an empty library to a verdict that cites a PDF and Wikipedia."""

from playwright.sync_api import expect

from tests import stand_ins
from tests.browser.steps import button, choose_password
from tests.claims.readers.samples import column, pdf

CLAIM = "The Garnet line opened in 2019."
OPENING = "The mayor opened the Garnet line in 2019."
REPORT = pdf(column("Annual report", top=740, size=18) + column(OPENING, "Fares have not risen."))
ARTICLE = (
    "The Garnet line is a railway in Skerrow. It runs from the harbour to the airport.\n\n"
    "== History ==\nBuilding work took six years. The line opened to the public in May 2019."
)


def test_a_new_desk_reaches_a_verdict_on_a_pdf_and_wikipedia(new_desk, open_page):
    page = open_page()
    with stand_ins.serving(stand_ins.Wikipedia()) as wikipedia:
        wikipedia.articles["en"]["Garnet line"] = ARTICLE
        page.goto(new_desk.setup_link)
        page.get_by_label("Username").fill("ada")
        expect(page.locator("#about-wikipedia")).to_contain_text("Sends the names and key words")
        page.get_by_label("Look for evidence in Wikipedia").check()
        page.get_by_label("Contact").fill("desk@news.example")
        page.get_by_text("Use a mirror").click()
        page.get_by_label("Address of its API").fill(wikipedia.address)
        page.get_by_label("allow its host").check()
        choose_password(page, "Create admin")
        page.get_by_role("link", name="Open the library").click()
        expect(page.locator("main")).to_contain_text("The library is empty")

        page.get_by_role("link", name="Import files").click()
        page.wait_for_url("**/import")
        report = {"name": "report.pdf", "mimeType": "application/pdf", "buffer": REPORT}
        page.locator("#files").set_input_files(report)
        page.locator("[name=use][value=evidence]").check()
        button(page, "Import").click()
        expect(page.locator("#job:has([data-job-state=done])")).to_contain_text("Open the library")

        wikipedia.interruptions.append(stand_ins.Answer("Down for repairs", 500))
        page.goto(f"{new_desk.address}/check")
        expect(page.locator("#paste .notice")).to_contain_text("Wikipedia")
        page.locator("[name=text]").fill(CLAIM)
        button(page, "Find and check its claims").click()
        expect(page.locator("#claims")).to_contain_text(CLAIM)
        page.locator("#claims").get_by_role("link", name=CLAIM).click()
        expect(page.locator("#lookups")).to_contain_text("Not searched")

        button(page, "Search now").click()
        expect(page.locator("#lookups")).to_contain_text("1 page")
        expect(page.locator("#machine-verdict .badge")).to_have_text("Supported")
        supporting = page.locator(".exhibits > [data-tone=support]")
        expect(supporting.filter(has_text=OPENING)).to_contain_text("Annual report")
        expect(supporting.filter(has_text="in May 2019")).to_contain_text("en.wikipedia.org")
    page.close()
