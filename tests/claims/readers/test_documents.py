import json

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from claims.errors import UnreadableFile
from claims.readers.documents import read_download
from claims.readers.pages import fragment_text
from tests.claims.readers import samples
from tests.claims.readers.samples import column, pdf

KOREAN = "보라선은 2019년에 개통했다."
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


def test_a_pdfs_sentences_survive_its_lines_pages_headers_and_notes(read):
    def margins(number):
        return [("Rail Authority, annual report", 72, 800, 9), (f"Report | {number}", 280, 40, 9)]

    first = [
        *column("The Garnet line", top=740, size=18),
        *column(
            "Passenger service on the long-awaited line be-",
            "gan in 2019, after a delay that the author-",
            "ity blamed on its long-awaited trains and on",
            "the weather.",
            "",
            "Costs",
            "The line carried more people in 2020 than the",
            "Onyx line did, and the council of the long-",
            "awaited city said in March that it would not",
        ),
        *column("1 By the council count.", top=120, size=7),
    ]
    second = [*column("raise fares before 2025."), ("1", 72 + 24 * 6.6, 704, 6)]
    (entry,) = read(pdf(first + margins(1), second + margins(2)), "report.pdf")
    assert entry.content.title == "The Garnet line"
    assert entry.content.text.split("\n\n") == [
        "The Garnet line",
        "Passenger service on the long-awaited line began in 2019, after a delay that the "
        "authority blamed on its long-awaited trains and on the weather.",
        "Costs",
        "The line carried more people in 2020 than the Onyx line did, and the council of the "
        "long-awaited city said in March that it would not raise fares before 2025.",
        "1 By the council count.",
    ]


def test_korean_lines_join_inside_a_word_and_between_words(read):
    lines = column(
        "나래시는 지난해 노후 수도관을 모두 교체",
        "했다고 밝혔고 시의회는 올해 관련 예산을",
        "삭감하지 않았다.",
    )
    (entry,) = read(pdf(lines), "보도자료.pdf")
    assert entry.content.text == (
        "나래시는 지난해 노후 수도관을 모두 교체했다고 밝혔고 "
        "시의회는 올해 관련 예산을 삭감하지 않았다."
    )


def test_a_pdfs_scanned_pages_are_named_and_the_others_kept(read):
    entry, gap = read(pdf(column("Rents rose."), None, None), "report.pdf")
    assert (entry.content.text, gap.reason[-6:]) == ("Rents rose.", " 2, 3.")


def test_a_word_file_reads_as_it_shows(read):
    document = docx.Document()
    document.add_heading("Fares", 1)
    document.sections[0].header.paragraphs[0].text = "Draft"
    changed = document.add_paragraph("Fares ")._p
    changed.append(
        parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>fell</w:delText></w:r></w:del>")
    )
    changed.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>rose.</w:t></w:r></w:ins>"))
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ["2024", "12%"], strict=True):
        cell.text = text
    (entry,) = read(samples.written(document.save), "fares.docx")
    assert (entry.content.title, entry.content.text) == (
        "Fares",
        "Fares\n\nFares rose.\n\n2024 | 12%",
    )


def test_a_hangul_file_gives_its_paragraphs_and_tables(read):
    (entry,) = read(samples.hangul("보도자료", KOREAN, table=["역", "12개"]), "보도자료.hwpx")
    assert entry.content.text == f"보도자료\n\n{KOREAN}\n\n역 | 12개"


def test_markdown_loses_its_marks_and_keeps_its_front_matter(read):
    text = "---\r\ndate: 2024-03-05\r\nsource: Rail\r\n---\r\n"
    text += "# Fares\r\n\r\n- They **rose**\r\n  by [5%](https://a.example)."
    (entry,) = read(text, "fares.md")
    content = entry.content
    assert (content.text, content.title) == ("Fares\n\nThey rose by 5%.", "Fares")
    assert (content.date, content.source) == ("2024-03-05", "Rail")


@pytest.mark.parametrize("repeats", [1, 12])
def test_a_page_gives_its_article_and_what_it_says_of_itself(read, repeats):
    head = (
        '<link rel="canonical" href="https://rail.example/fares">'
        '<meta property="article:published_time" content="2024-03-05T10:00:00Z">'
    )
    lines = [
        f"Fares on line {n} rose by <b>5</b>% in May, the council said." for n in range(repeats)
    ]
    article = "<h1>Fares rise</h1>" + "".join(f"<p>{line}</p>" for line in lines)
    content = read(samples.page(article, head), "fares.html")[0].content
    assert content.text.split("\n\n") == ["Fares rise", *map(fragment_text, lines)]
    assert (content.url, content.date) == ("https://rail.example/fares", "2024-03-05")


@pytest.mark.parametrize(
    ("body", "content_type"),
    [
        (samples.page(f"<p>{KOREAN}</p>").encode("cp949"), "text/html; charset=EUC-KR"),
        (samples.page(f"<p>{KOREAN}</p>", '<meta charset="euc-kr">').encode("cp949"), "text/html"),
        (samples.page(f"<p>{KOREAN}</p>", '<meta charset="utf-8">').encode("cp949"), ""),
        (samples.page(f"<p>{KOREAN}</p>").encode(), "text/html; charset=ISO-8859-1"),
        (KOREAN.encode("cp949"), "text/plain"),
        (pdf(column(KOREAN)), "text/html"),
        (samples.word(KOREAN), "application/octet-stream"),
    ],
    ids=range(7),
)
def test_a_download_is_read_by_what_it_is(body, content_type):
    content = read_download(body, "https://narae.example/get.do?id=1", content_type).content
    assert (content.text, content.url) == (KOREAN, "https://narae.example/get.do?id=1")


@pytest.mark.parametrize(
    ("text", "encoding", "stray"),
    [("物価が上がった。", "shift_jis", b""), (KOREAN, "utf-8", b"\xeb\xb3")],
    ids=["a third language", "a letter cut in half"],
)
def test_a_page_is_read_by_its_label_where_a_detector_would_garble_it(text, encoding, stray):
    body = samples.page(f"<p>{text}</p>").encode(encoding) + b"<!--" + b" " * 500 + stray + b"-->"
    reading = read_download(body, "https://a.example/", f"text/html; charset={encoding}")
    assert reading.content.text == text


def test_a_download_that_is_no_document_says_so():
    with pytest.raises(UnreadableFile, match="not one document"):
        read_download(json.dumps({"a": 1}).encode(), "https://a.example/", "application/json")


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("scan.pdf", samples.scan(), "has no text: it is scanned"),
        ("locked.pdf", pdf(column("Secret."), locked=True), "is encrypted"),
        ("cut.pdf", pdf(column("Cut."))[:60], "cannot be read as PDF"),
        (
            "old.hwp",
            OLD_OFFICE,
            "old .hwp format, which cannot be read. Open it and save it as HWPX",
        ),
        ("old.doc", OLD_OFFICE, "save it as DOCX"),
        ("locked.xlsx", OLD_OFFICE, "locked with a password"),
        ("cut.docx", samples.word("Cut.")[:900], "cannot be read as DOCX"),
        ("blank.docx", samples.word(), "has no text"),
        ("broken.xlsx", samples.zipped({"xl/workbook.xml": "<"}), "cannot be read as xlsx"),
        ("slides.pptx", samples.zipped({"[Content_Types].xml": ""}), "not a kind of file"),
        ("app.html", "<html><body><script>go()</script></body></html>", "has no text"),
        ("blank.txt", " \n", "is empty"),
        ("blank.csv", "id,text\n", "is empty"),
        ("cut.json", '[{"id": 1, "text": "Whole."}, {"id": 2, "te', "is not valid JSON"),
        ("deep.json", "[" * 100_000, "levels deep"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 14 else "",
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(read, name, content, reason):
    (refusal,) = read(content, name)
    assert refusal.reason.startswith(name) and reason in refusal.reason, refusal.reason


SHOWN = "It opened in 2019. It holds 10⁶ m³ and cost 15 million."


@pytest.mark.parametrize("repeats", [0, 12])
def test_a_pages_raised_and_struck_figures_do_not_run_into_others(read, repeats):
    marked = (
        "<p>It opened in 2019.<sup>1</sup> It holds 10<sup>6</sup> m<sup>3</sup> and cost "
        '<del>12</del><ins>15</ins> million<sup><a href="#note">[2]</a></sup>.</p>'
    )
    more = "".join(f"<p>Fares on line {n} rose in May, the city said.</p>" for n in range(repeats))
    (entry,) = read(samples.page(marked + more), "dam.html")
    assert entry.content.text.split("\n\n")[0] == SHOWN


def test_a_word_files_raised_and_hidden_figures_do_not_run_into_others(read):
    document = docx.Document()
    paragraph = document.add_paragraph()
    for text in [
        "It opened in 2019.",
        "1",
        " It holds 10",
        "6",
        " m",
        "3",
        " and cost ",
        "12",
        "15 million.",
    ]:
        font = paragraph.add_run(text).font
        font.superscript, font.hidden = len(text) == 1, text == "12"
    assert read(samples.written(document.save), "dam.docx")[0].content.text == SHOWN


def test_markdown_keeps_what_only_looks_like_its_marks(read):
    text = "2024. 3. 5. 시는 발표했다.\n\n<Parasite> won ~~three~~ four <B>Oscars</B>."
    assert read(text, "a.md")[0].content.text == (
        "2024. 3. 5. 시는 발표했다.\n\n<Parasite> won four Oscars."
    )


def test_an_unclear_date_in_front_matter_is_named(read):
    (refusal,) = read("---\ndate: 03/04/2024\n---\nRents rose.", "a.md")
    assert "could be 2024-03-04 or 2024-04-03" in refusal.reason
