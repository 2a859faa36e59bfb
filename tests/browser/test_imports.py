"""From dropped files to a library, by way of the preview."""

from playwright.sync_api import expect

from tests.browser.steps import button
from tests.claims.readers.samples import column, pdf, scan

TABLE = (
    "제목;요약;전달 사항;날짜\n"
    "개관;짧은 요약;솔뫼 도서관은 2022년 봄에 처음 문을 열었다.;03/04/2024\n"
)
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "news.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_an_admin_imports_a_folder_and_corrects_a_dropped_table(admin, tmp_path):
    (folder := tmp_path / "reports").mkdir()
    (folder / "museum.pdf").write_bytes(pdf(column("The Quill museum opened in 1987.")))
    (folder / "scan.pdf").write_bytes(scan())
    admin.goto("/import")
    admin.locator("#folder").set_input_files(folder)
    admin.evaluate(DROP, TABLE)
    expect(admin.locator("#chosen li")).to_have_count(3)
    admin.locator("[name=use][value=evidence]").check()
    button(admin, "Import").click()

    expect(admin.locator("th", has_text="요약")).to_contain_text("Text")
    admin.locator("[data-field=text]").select_option("전달 사항")
    expect(admin.locator("th", has_text="전달 사항")).to_contain_text("Text")
    admin.get_by_label("April 3, 2024").check()
    button(admin, "Import").click()

    expect(admin.locator("[data-job-state=done]")).to_contain_text("Importing")
    expect(admin.locator("#job")).to_contain_text("2 added, 0 unchanged, 1 refused")
    expect(admin.locator("tr", has_text="reports/scan.pdf")).to_contain_text("it is scanned")
    admin.get_by_role("link", name="Open the library").click()
    admin.get_by_role("link", name="개관").click()
    expect(admin.locator("#text")).to_contain_text("2022년 봄에")
