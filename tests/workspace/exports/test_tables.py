import json
from io import StringIO

import networkx as nx
import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from claims.models import Document
from claims.readers.corpus import read_corpus
from workspace.audit.models import AuditEntry
from workspace.exports import dossiers
from workspace.exports.files import DESK_FILES
from workspace.library.actions import set_retracted

DOCUMENTS = [
    {
        "id": "007",
        "title": "=다리 🙂",
        "text": "- The dam held.\r\n\r\n It is  old. ",
        "date": "2024-03",
    },
    {"id": "line", "sentences": ["It is red.", "It opened."], "lines": [3, 7], "source": ""},
    {"id": "b", "text": "Fares rose.", "author": "@민준", "url": "https://b.example/?a=1&b=2"},
]


def run(command, *arguments):
    output = StringIO()
    call_command(command, *map(str, arguments), "--json", stdout=output)
    return json.loads(output.getvalue().splitlines()[-1])


def contents(entries):
    return {(one.collection, one.external_id): one.content for one in entries}


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_tables_hold_the_desks_work(kind, published, api, table):
    state = api.get(f"/api/cau/{published.pk}").json()["state"]
    (claim,), (evidence,), (decision,) = (
        table(f"{name}.{kind}") for name in ("claims", "evidence", "decisions")
    )
    assert claim.items() >= {
        ("claim", "The Garnet line opened in 2019."),
        ("rating", "Supported"),
        ("decision_status", "signed_off"),
        ("belief", str(state["belief"])),
        ("source", "post.example"),
    }
    assert evidence.items() >= {("doc", "line"), ("stance", "support"), ("in_rationale", "True")}
    assert decision.items() >= {
        ("signed_by", "sam"),
        ("date", "2025-05-01"),
        ("write_up", "It did."),
    }
    assert [row["name"] for row in table(f"sources.{kind}")] == ["outlet1.example", "post.example"]
    assert [row["is_checked"] for row in table(f"documents.{kind}")] == ["False", "True"]


def test_claims_follow_the_queues_filters(cau, paste, api, table, monkeypatch):
    monkeypatch.setattr(dossiers, "_BATCH", 1)
    flood, dam = paste("The town flooded. The dam burst.").caus.order_by("id")
    api.post(f"/api/cau/{dam.pk}/dismiss", {"reason": "Old."})

    def exported(**filters):
        return [int(row["id"]) for row in table("claims.csv", **filters)]

    assert exported() == [cau.pk, flood.pk]
    assert exported(status="") == [cau.pk, flood.pk, dam.pk]
    assert exported(verdict="NEI", q="town") == [flood.pk]
    entry = AuditEntry.objects.order_by("number").last()
    assert (entry.action, entry.actor, entry.after) == (
        "export.made",
        "ana",
        {"file": "claims.csv", "query": "town", "verdict": "NEI", "status": "active"},
    )
    assert api.get("/api/exports/claims.csv?stage=none").status_code == 400
    assert api.get("/api/exports/claims.pdf").status_code == 404


def test_queries_do_not_grow_with_a_batch(published, paste, api, boss, decide, fetch, work):
    def add(text):
        for cau in paste(text).caus.all():
            call = {"kind": "call", "who": "Odile", "date": "2025-03-01", "text": cau.normalized}
            api.post(f"/api/cau/{cau.pk}/reports", call | {"off_the_record": True})
            api.post(f"/api/cau/{cau.pk}/comments", {"text": "Look at this one."})
            work()
            address = decide(cau, reason="Sound.")
            boss.post(f"{address}/sign-off")
            article = {"url": "https://desk.example/a", "date": "2025-05-01", "write_up": "So."}
            assert boss.post(f"{address}/publish", article).status_code == 200

    def count(file):
        with CaptureQueriesContext(connection) as queries:
            fetch(file)
        return len(queries)

    add("The Garnet line is red.")
    few = {file: count(file) for file in DESK_FILES}
    add("The Garnet line is long. The Garnet line is slow.")
    assert {file: count(file) for file in DESK_FILES} == few


def test_the_library_reads_back_unchanged(library, paste, admin, fetch, saved):
    *kept, retracted = library(*DOCUMENTS, "The dam burst.")
    set_retracted(retracted, True, "Wrong.", actor=admin)
    paste("The town flooded.")
    other = saved("other.jsonl", b'{"id": "007", "text": "Another text with that id."}')
    run("import_corpus", other)
    kept.append(Document.objects.get(collection="other"))
    file = saved("library.jsonl", fetch("library.jsonl"))
    assert {key: content.sha256 for key, content in contents(read_corpus(file)).items()} == {
        (one.collection, one.external_id): one.current.sha256 for one in kept
    }
    assert run("import_corpus", file).items() >= {("added", 0), ("unchanged", 4), ("refused", 0)}


def test_a_confidential_document_arrives_as_one(library, fetch, saved):
    library("The dam burst.")
    Document.objects.update(is_confidential=True)
    file = saved("library.jsonl", fetch("library.jsonl"))
    Document.objects.update(is_confidential=False)
    run("import_corpus", file)
    assert Document.objects.get().is_confidential


@pytest.mark.parametrize("file", ["library.csv", "library.xlsx"])
def test_a_table_of_the_library_imports_as_unchanged(file, library, fetch, saved):
    library(DOCUMENTS[0], DOCUMENTS[2])
    counts = run("import_corpus", saved(file, fetch(file)))
    assert counts.items() >= {("added", 0), ("unchanged", 2), ("refused", 0)}


def test_the_graph_reads_back_as_the_page_draws_it(cau, api, fetch):
    drawn = api.get(f"/api/cau/{cau.pk}").json()["graph"]
    graph = nx.parse_graphml(fetch("evidence.graphml", cau).decode())
    assert dict(graph.nodes(data="label")) == {
        node["data"]["id"]: node["data"]["label"] for node in drawn["nodes"]
    }
    assert [(target, stance) for _, target, stance in graph.edges(data="stance")] == [
        ("claim", "support")
    ]


def test_the_command_writes_a_new_private_file_on_the_record(cau, fetch, tmp_path):
    path = tmp_path / "out.csv"
    report = run("export", "claims.csv", "-o", path, "--filter", "verdict=SUPPORTED")
    assert AuditEntry.objects.order_by("number").last().actor == "command line"
    assert path.read_bytes() == fetch("claims.csv")
    assert (report["bytes"], path.stat().st_mode & 0o777) == (path.stat().st_size, 0o600)
    run("export", "report.html", "--claim", cau.pk, "-o", tmp_path / "report.html")
    assert "/static/" not in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("claims.csv --filter stage=none", "not a value of the filter stage"),
        ("claims.csv --filter colour=red", "not a filter"),
        ("claims.csv --off-record", "needs a reason"),
        ("claims.csv -o .", "already exists"),
        ("claims.csv -o missing/claims.csv", "cannot be written"),
        ("sources.csv --filter tag=a", "cannot be filtered"),
        ("sources.csv --claim 1", "whole desk"),
        ("report.html", "one claim"),
        (f"report.html --claim {10**30}", "no claim"),
    ],
)
def test_the_command_refuses_clearly_and_leaves_nothing(
    db, arguments, cause, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CommandError, match=cause):
        run("export", *arguments.split())
    assert (list(tmp_path.iterdir()), AuditEntry.objects.count()) == ([], 0)
