"""Importing what is already there, has changed, or only looks as if it were."""

import json

import pytest

from claims.models import Document
from evidence.models import Passage
from tests.claims.readers import samples
from tests.claims.readers.samples import json_lines
from workspace.audit.models import AuditEntry

OPENED = "The Garnet line opened in 2019."
LATER = "The Garnet line opened in 2021."
DAM, RENTS = "The Onyx dam is safe.", "Rents rose in May."


def rows(*texts):
    return json_lines(*({"id": n, "text": text} for n, text in enumerate(texts)))


def stored():
    return sorted(Document.objects.values_list("latest__text", "latest__number"))


@pytest.mark.parametrize(
    ("name", "first", "again"),
    [
        ("a.jsonl", rows(OPENED, DAM), rows(OPENED, DAM)),
        ("a.csv", f"No,text\n1,{OPENED}\n2,{DAM}\n", f"No;text\r\n1;{DAM}\r\n2;{OPENED}\r\n"),
        (
            "a.csv",
            f"url,text\nhttps://a.example,{OPENED}\nhttps://a.example,{LATER}\n",
            f"url,text\nhttps://a.example,{LATER}\nhttps://a.example,{OPENED}\n",
        ),
        ("a.txt", f"{OPENED}\n{DAM}", f"{OPENED}\r\n{DAM}\r\n".encode("utf-16")),
    ],
    ids=["ids", "no ids", "one address", "a text"],
)
def test_importing_again_changes_nothing_even_under_another_name(bring, name, first, again):
    added = bring(name, first)["added"]
    before = stored(), AuditEntry.objects.count(), Passage.objects.count()
    assert bring(name, again)["unchanged"] == bring(f"copy of {name}", again)["unchanged"] == added
    assert (stored(), AuditEntry.objects.count(), Passage.objects.count()) == before


@pytest.mark.parametrize(
    ("first", "changed"),
    [
        (("a.jsonl", rows(OPENED)), ("a.jsonl", rows(LATER))),
        (("a.jsonl", rows(DAM, RENTS, "Pending.")), ("b.jsonl", rows(DAM, RENTS, LATER))),
        (("a.txt", OPENED), ("a.txt", LATER)),
        (("a.txt", DAM), ("a.txt", LATER)),
        (("a.csv", f"id,text\nnews-7,{DAM}"), ("a.csv", f"id,text\nnews-7,{LATER}")),
        (
            ("a.csv", f"url,text\nhttps://a.example,{OPENED}"),
            ("a (1).csv", f"url,text\nhttps://a.example,{LATER}"),
        ),
        (
            ("a.json", json.dumps(samples.telegram("Soon."))),
            ("b.json", json.dumps(samples.telegram(LATER))),
        ),
    ],
    ids=[
        "same name",
        "renamed",
        "a text",
        "a new text",
        "rewritten",
        "no ids",
        "a post",
    ],
)
def test_a_changed_document_becomes_a_new_version(bring, first, changed):
    bring(*first)
    assert bring(*changed)["updated"] == 1
    assert [each for each in stored() if "Garnet" in each[0]] == [(LATER, 2)]


@pytest.mark.parametrize(
    ("first", "other"),
    [
        (("a.jsonl", rows(OPENED)), ("b.jsonl", rows(LATER))),
        (
            ("x/a.jsonl", rows(OPENED)),
            ("y/a.jsonl", rows("The Amber line opened in 2019, we hear.")),
        ),
        (("x/a.csv", f"id,text\n1,{OPENED}"), ("y/a.csv", f"id,text\n1,{DAM}")),
        (("x/report.txt", OPENED), ("y/report.txt", DAM)),
        (("latest.csv", f"id,text\n1,{OPENED}"), ("latest.csv", f"id,text\n1,{DAM}")),
        (
            ("a.csv", f"id,source,text\n1,Ledger,{OPENED}"),
            ("a.csv", f"id,source,text\n1,Herald,{DAM}"),
        ),
        (("a.jsonl", rows(RENTS, OPENED)), ("b.jsonl", rows(RENTS, DAM))),
    ],
    ids=[
        "ids",
        "name and ids",
        "a table",
        "a text",
        "the next day",
        "another source",
        "one row in common",
    ],
)
def test_another_file_with_the_same_name_or_ids_overwrites_nothing(bring, first, other):
    bring(*first)
    assert (bring(*other)["updated"], (OPENED, 1) in stored()) == (0, True)
    assert bring(*first)["added"] == bring(*other)["added"] == 0


def test_of_two_files_with_one_name_each_is_followed_by_its_path(bring):
    bring("x/보고서.txt", OPENED)
    bring("y/보고서.txt", DAM)
    bring("y/보고서.txt", LATER, at="x/../y")
    assert stored() == [(OPENED, 1), (LATER, 2)]


def test_a_file_that_was_first_imported_from_above_replaces_no_namesake(bring):
    bring("x/report.txt", OPENED)
    bring("y/inner/report.txt", DAM, at="y")
    bring("y/inner/report.txt", RENTS)
    assert (OPENED, 1) in stored()


@pytest.mark.parametrize("options", [(), ("--collection", "news")])
def test_two_states_of_a_file_in_one_folder_do_not_take_turns(bring, options):
    bring("both/old.jsonl", rows(DAM, RENTS, OPENED), *options)
    bring("both/new.jsonl", rows(DAM, RENTS, LATER), *options, at="both")
    assert bring("both/new.jsonl", rows(DAM, RENTS, LATER), *options, at="both")["added"] == 0


def test_a_named_collection_says_that_an_id_is_the_same_document(bring):
    bring("a.jsonl", rows(OPENED), "--collection", "news")
    bring("b.jsonl", rows(DAM), "--collection", "news")
    assert stored() == [(DAM, 2)]


def test_a_checked_text_can_be_imported_again_as_evidence(bring):
    bring("a.txt", OPENED, "--use", "check")
    assert not Passage.objects.exists()
    bring("a.txt", OPENED, "--confidential")
    document = Passage.objects.get(indexed=True).document
    assert (document.is_checked, document.is_confidential, document.caus.count()) == (True, True, 1)
