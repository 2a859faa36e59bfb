import json
import re
import zipfile
from datetime import datetime
from io import BytesIO

import openpyxl
import pytest
from openpyxl.xml.constants import SHARED_STRINGS

from claims.documents import Content
from claims.readers.listed import Choice
from tests.claims.readers import samples

FIRST = Content("보라선은 2019년에 개통했다.", "개통", "나래일보", date="2024-04-03")
SECOND = Content('It is long, "very" long.\nIt has 12 stops.', "Stops", "Rail", date="2024-03-25")
CLEAN = (
    "id,title,source,date,text\n"
    "1,개통,나래일보,2024-04-03,보라선은 2019년에 개통했다.\n"
    '2,Stops,Rail,2024-03-25,"It is long, ""very"" long.\nIt has 12 stops."\n'
)


def separated(by):
    return re.sub(r",(?! )", by, CLEAN)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("cp949"),
        CLEAN.encode("utf-8-sig"),
        separated("\t").encode("utf-16"),
        f"sep=;\n{separated(';')}",
        separated(", "),
        CLEAN.replace("id,title,source,date,text", " ID ,TITLE,Publisher,Date (KST),Body"),
        CLEAN.replace("id,title,source,date,text", "식별자,제목,언론사,날짜,본문"),
        f"Rail news,,,,\nSource,Our desk,,,\n,,,,\n{CLEAN}\n\n,,,,\n",
        CLEAN.replace("2024-04-03", "03/04/2024").replace("2024-03-25", "25/03/2024"),
        CLEAN.replace("2024-04-03", "4/3/2024").replace("2024-03-25", "3/25/2024"),
        CLEAN.replace("2024-04-03", "2024. 4. 3.").replace("2024-03-25", "25 Mar 2024"),
        CLEAN.replace("2024-03-25", "45376").replace("\n1,", "\n1.0,"),
        CLEAN.replace("\n2,", "\nid,title,source,date,text\n2,"),
    ],
    ids=range(14),
)
def test_a_table_reads_the_same_however_it_was_saved(read, saved):
    entries = read(saved, "news.csv")
    assert [(each.external_id, each.content) for each in entries] == [("1", FIRST), ("2", SECOND)]


def test_excels_unicode_text_is_a_table(read):
    assert read(separated("\t").encode("utf-16"), "news.txt")[1].content == SECOND


def test_each_sheet_of_a_workbook_is_read_or_named(read):
    rows = [["Rail news"], [], [None, "ID", "제목", "출처", "일자", "내용"]]
    rows += [[None, 1.0, FIRST.title, FIRST.source, datetime(2024, 4, 3).date(), FIRST.text]]
    book = samples.workbook(News=rows, Empty=[], Totals=[["We made these up in March."]])
    entry, refusal = read(book, "news.xlsx")
    assert (entry.external_id, entry.content, entry.line) == ("1", FIRST, 4)
    assert "sheet “Totals”, has no column that is plainly the text" in refusal.reason


def test_excels_shared_strings_and_months_are_read(read):
    book = openpyxl.Workbook()
    book.active.append(["date", "text"])
    book.active.append([datetime(2024, 3, 1), "MARK"])
    book.active["A2"].number_format = "mmm-yy"
    with zipfile.ZipFile(BytesIO(samples.written(book.save))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    sheet, strings = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
    parts[sheet] = re.sub('<c r="B1".*?</c>', '<c r="B1" t="s"><v>0</v></c>', parts[sheet])
    parts[sheet] = re.sub('<c r="B2".*?</c>', '<c r="B2" t="s"><v>1</v></c>', parts[sheet])
    parts[strings] = (
        '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><si><t>text</t></si>'
        "<si><r><t>Rents </t></r><r><t>rose._x000D_\nPay fell.</t></r></si></sst>"
    )
    listed = f'<Override PartName="/{strings}" ContentType="{SHARED_STRINGS}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", listed)
    (entry,) = read(samples.zipped(parts), "news.xlsx")
    assert entry.content == Content("Rents rose.\nPay fell.", date="2024-03")


def test_bigkinds_needs_no_help_and_loses_its_cut_sentence(read):
    whole = "보라선은 2019년에 개통했다. " * 11
    (entry,) = read(samples.bigkinds(f"{whole}시는 요금을 올리지.."), "NewsResult.xlsx")
    assert entry.external_id == "01100101.20240305120000001"
    assert entry.content == Content(
        whole.strip(), "보라선 개통", "나래일보", "김하늘", "https://narae.example/1", "2024-03-05"
    )


def test_bad_rows_are_named_and_cost_only_themselves(read):
    rows = [
        "id,date,text",
        '1,,"Never closed',
        "2,,One, two",
        "3,soon,Dated oddly.",
        "4,,",
        '5,,"We won" he said.',
        "6,03/04/2024,Unclear.",
        '7,,"Fine, too."',
    ]
    items = read("\n".join(rows), "rows.csv")
    texts = [item.content.text for item in items if hasattr(item, "content")]
    assert texts == ['"We won" he said.', "Fine, too."]
    reasons = {item.line: item.reason for item in items if hasattr(item, "reason")}
    expected = {2: "never closes", 3: "4 cells", 4: "not a date", 5: "no “text”", 7: "could be"}
    assert reasons.keys() == expected.keys()
    assert all(f"Row {n}" in reasons[n] and words in reasons[n] for n, words in expected.items())


@pytest.mark.parametrize(
    "table",
    [
        "Rents rose in May.\nPay fell, they say.\n".replace(
            "Pay fell, they say.", '"Pay fell, they say."'
        ),
        "Claims of the week\n\nclaim\nRents rose in May.\nPay fell, they say.\n",
        'no,kind,words\n1,text,Rents rose in May.\n2,text,"Pay fell, they say."\n',
        '1,Rents rose in May.\n2,"Pay fell, they say."\n',
    ],
)
def test_the_text_is_found_with_no_heading_to_name_it(read, table):
    texts = [entry.content.text for entry in read(table, "a.csv")]
    assert texts == ["Rents rose in May.", "Pay fell, they say."]


def test_a_choice_corrects_the_guess_and_answers_the_date(read):
    table = "id,date,text,Full story\n1,03/04/2024,Short.,The whole of it.\n"
    (entry,) = read(
        table, "a.csv", Choice(columns={"text": "full story", "id": ""}, date_order="MDY")
    )
    assert (entry.content, entry.is_named) == (
        Content("The whole of it.", date="2024-03-04"),
        False,
    )
    (refusal,) = read(table, "a.csv", Choice(columns={"text": "Story"}))
    assert "no column “Story”" in refusal.reason


def test_quotes_that_never_close_are_not_read_over_and_over(read):
    (refusal,) = read("id,text\n" + 'x","y\n' * 20_000, "a.csv")
    assert "too many quotes" in refusal.reason


@pytest.mark.parametrize(
    ("layout", "texts"),
    [
        ("{}\n{}", ["Vaccines cause autism in children", "The earth is flat"]),
        ("{},나래일보\n{},한빛", ["백신은 자폐증을 유발한다", "지구는 평평하다고 한다"]),
        ("no,kind,form,words\n1,a,b,{}\n2,claim,text,{}", ["Rents rose here.", "Pay fell there."]),
        ("id,summary,story\n1,Up.,{}\n2,Down.,{}", ["Rents rose here.", "Pay fell there."]),
        ('id,text\n1,"{}"\n2,"{}"', ['He said "no" to it.', "Pay fell."]),
    ],
)
def test_no_row_is_taken_for_a_header_or_loses_its_text(read, layout, texts):
    assert [entry.content.text for entry in read(layout.format(*texts), "a.csv")] == texts


@pytest.mark.parametrize("heading", ["Date Posted", "보도일자"])
def test_a_mark_for_a_missing_date_costs_no_row(read, heading):
    table = f"text,{heading}\nOne.,2024-03-25\nTwo.,N/A\nThree.,-\nFour.,#N/A\n"
    assert [entry.content.date for entry in read(table, "a.csv")] == ["2024-03-25", "", "", ""]


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("a.csv", lambda rows: "1,Rents rose today.\n" * rows + "\n\n"),
        ("a.jsonl", lambda rows: '{"text": "Up."}\n' * rows + "\n\n"),
        ("a.json", lambda rows: json.dumps({"items": [{"text": "Up.", "tags": [1]}] * rows})),
        ("a.xlsx", lambda rows: samples.workbook(News=[[1, "Rents rose today."]] * rows)),
    ],
)
def test_too_many_rows_are_refused_before_any_is_read(read, monkeypatch, name, saved):
    monkeypatch.setattr("claims.readers.refusals.MAX_ROWS", 3)
    assert len(read(saved(3), name)) == 3
    monkeypatch.delattr("claims.readers.spool.Spool.append")
    (refusal,) = read(saved(4), name)
    assert "over 3 rows" in refusal.reason
