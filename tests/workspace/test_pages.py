import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema

from claims.analysis.types import Force, OperatorType, Relation, Role
from evidence.types import Stance, Verdict
from workspace.pages.marking import mark
from workspace.pages.vocabulary import TERMS

ROOT = Path(__file__).parents[2]


def test_overlapping_spans_become_runs_that_add_up_to_the_text():
    runs = mark("abcdefgh", [([(1, 5)], "outer"), ([(3, 4), (4, 9)], "inner")], within=(0, 7))
    assert [(run.text, run.marks) for run in runs] == [
        ("a", []),
        ("bc", ["outer"]),
        ("d", ["outer", "inner"]),
        ("e", ["outer", "inner"]),
        ("fg", ["inner"]),
    ]


def test_every_term_of_the_domain_has_a_name_on_the_page():
    assert {*Force, *OperatorType, *Relation, *Role, *Stance, *Verdict} <= set(TERMS)


@pytest.mark.parametrize("catalogue", sorted(ROOT.glob("*/locale/ko/*/*.po")), ids=str)
def test_every_interface_string_has_korean(catalogue):
    with catalogue.open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    assert [
        message.id for message in messages if message.fuzzy or not all(message.string or [""])
    ] == []


def test_the_pages_speak_korean_to_a_korean_browser(api, cau):
    page = api.get(f"/cau/{cau.pk}", headers={"Accept-Language": "ko"}).text
    assert '<html lang="ko">' in page
    assert re.search("<h2>근거</h2>", page)


def test_the_api_describes_itself():
    schema = SchemaGenerator().get_schema(public=True)
    validate_schema(schema)
    assert "/api/cau/{id}" in {path.rstrip("/") for path in schema["paths"]}


def test_the_migrations_match_the_models(db):
    from django.core.management import call_command

    call_command("makemigrations", "--check", "--dry-run")


def test_a_claim_that_has_no_verdict_yet_is_shown_as_waiting(api, cau):
    api.post(f"/api/cau/{cau.pk}/wording", {"normalized": "The Garnet line is open."})
    for path in ("/", f"/documents/{cau.document_id}", f"/cau/{cau.pk}"):
        assert "No verdict yet" in api.get(path).text


@pytest.mark.parametrize(
    "path", ["/api/cau?cursor=cD1hYmM%3D", f"/cau/{'9' * 25}", f"/api/decisions/{'9' * 25}"]
)
def test_an_impossible_address_is_not_found(api, path):
    assert api.get(path).status_code == 404
