import csv
import io
from zipfile import ZipFile

import networkx as nx
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from claims.cells import guarded, looks_like_formula, unguarded
from evidence.types import Stance
from workspace.exports.formats import xlsx
from workspace.exports.formats.graphml import graphml
from workspace.exports.formats.text import csv_file
from workspace.exports.quoting import names, quotes, runs_of

FORMULAS = ["=1+1", "+82 2", "-1", "@SUM(A1)", "\t=1", " =1", "＝1", "'=1", "\x01=1"]
AWKWARD = [
    *FORMULAS,
    " \r\n=1",
    'Fares;=1+1; @A1;"=2";\'=3\n-4\r+5',
    ";=" * 17_000,
    "수돗물은 안전하다 🙂",
    'He said "no", twice;\r\nthen left. ',
    "'Tis a bell\x07 and a tab\x0b, _x000B_ and \uffff",
    "<r><f>1+1</f></r> &amp;",
    "007",
    "a" + "🙂" * 20_000,
    "x" * 32_000 + "=1+1" + "y" * 40_000,
]
ROWS = [[number, text, "after"] for number, text in enumerate(AWKWARD)]
COLUMNS = ["id", "claim", "last"]


def written(kind, rows):
    chunks = csv_file(COLUMNS, [rows]) if kind == "csv" else xlsx.xlsx_file("t", COLUMNS, [rows])
    return b"".join(chunks)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_awkward_text_reads_back_unchanged(kind, rows_of):
    rows = rows_of(f"table.{kind}", written(kind, ROWS))
    assert [list(row.values()) for row in rows] == [[str(id), *rest] for id, *rest in ROWS]


def test_no_csv_cell_is_a_formula_or_too_long_for_excel():
    text = written("csv", ROWS).decode()
    assert text[0] == "\ufeff"
    cells = [row[1] for row in csv.reader(io.StringIO(text[1:], newline=""))][1:]
    assert cells[: len(FORMULAS)] == [f"'{formula}" for formula in FORMULAS]
    assert cells[-2].startswith("'=1+1")
    assert max(len(cell.encode("utf-16-le")) // 2 for cell in cells) <= 32_767


def test_nor_where_excel_splits_the_file_at_semicolons():
    text = io.StringIO(written("csv", ROWS).decode("utf-8-sig"), newline="")
    cells = [cell for row in csv.reader(text, delimiter=";") for cell in row]
    assert "'=1+1" in cells
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    sheet = openpyxl.load_workbook(io.BytesIO(written("xlsx", [[1, "=1+1", True], [0, -0.5, ""]])))
    _, first, second = sheet.active.iter_rows()
    assert [(cell.value, cell.data_type) for cell in (*first[:3], *second[:2])] == [
        (1, "n"),
        ("=1+1", "s"),
        (True, "b"),
        (0, "n"),
        (-0.5, "n"),
    ]
    assert first[1].quotePrefix


@pytest.mark.parametrize(("count", "sizes"), [(0, [1]), (2, [3]), (5, [3, 3, 2])])
def test_rows_past_a_sheets_end_go_on_in_the_next(count, sizes, monkeypatch):
    monkeypatch.setattr(xlsx, "_SHEET_ROWS", 3)
    content = written("xlsx", ROWS[:count])
    assert ZipFile(io.BytesIO(content)).testzip() is None
    assert [sheet.max_row for sheet in openpyxl.load_workbook(io.BytesIO(content))] == sizes


def test_a_workbook_is_sent_before_its_last_row_is_read():
    batches = iter(
        [[[n, str(n**40), ""] for n in range(at, at + 500)] for at in range(0, 9000, 500)]
    )
    chunks = xlsx.xlsx_file("t", COLUMNS, batches)
    assert sum(len(next(chunks)) for _ in range(3)) > 10_000
    assert next(batches)


@settings(derandomize=True, database=None)
@given(st.text("'\"=+-@ ;\t\na", max_size=6))
def test_the_guard_can_always_be_undone(text):
    assert unguarded(guarded(text)) == text
    assert guarded(text).lstrip().startswith("'") or not looks_like_formula(text)


def test_graphml_keeps_types_parallel_edges_and_awkward_labels():
    label = "<b>다리</b> & 🙂\r\n"
    nodes = [{"id": "a", "label": label, "weight": 1, "gone": None}, {"id": "b", "weight": 0.5}]
    nodes.append({"id": "c", "label": "bell\x07", "span": [1, 2]})
    edges = [{"source": "a", "target": "b", "stance": Stance.SUPPORT, "key": True}] * 2
    elements = {"nodes": [{"data": n} for n in nodes], "edges": [{"data": e} for e in edges]}
    graph = nx.parse_graphml(graphml(elements).decode())
    assert dict(graph.nodes) == {
        "a": {"label": label, "weight": 1},
        "b": {"weight": 0.5},
        "c": {"label": "bell_x0007_", "span": "[1, 2]"},
    }
    assert [stance for *_, stance in graph.edges(data="stance")] == ["support"] * 2


@pytest.mark.parametrize(
    ("note", "is_named"),
    [
        ("Ask ODILE  marsh.", True),
        ("김철수가 말했다", True),
        ("Marsh told us so.", True),
        ("Odile Marshall", False),
        ("", False),
    ],
)
def test_a_name_is_found_as_people_write_it(note, is_named):
    assert names(note, ["Odile Marsh (clerk)", "김철수 과장"]) is is_named


def test_a_few_shared_words_are_no_quotation():
    runs = runs_of("The mayor left by the back door on Friday.") | runs_of("I agree")
    assert quotes("He “LEFT by the back door”!", runs)
    assert not quotes("I agree that the mayor left.", runs)
