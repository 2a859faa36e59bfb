import json

import pytest
from django.core.management import CommandError, call_command

from claims.models import Cau, Document
from evidence.models import Passage
from workspace.audit.models import AuditEntry

OPENED = "Passenger service on the Garnet line began in 2019."


@pytest.fixture
def run(library, tmp_path, capsys):
    """Runs a command on a file of these rows, and returns what it printed."""

    def run(command, rows, name="rows.jsonl"):
        lines = [row if isinstance(row, str) else json.dumps(row) for row in rows]
        (tmp_path / name).write_text("\n".join(lines))
        call_command(command, str(tmp_path / name), "--json")
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_verify_cites_the_imported_id_and_sentence(run):
    run("import_corpus", [{"id": "line", "sentences": ["The city has a metro.", "", OPENED]}])
    claims = ["The Garnet line opened in 2019.", "", "The Quill museum owns a Vermeer."]
    first, second = run("verify", claims, "claims.txt")
    assert (first["id"], first["verdict"], second["id"], second["verdict"]) == (
        "1",
        "SUPPORTED",
        "3",
        "NEI",
    )
    best = first["evidence"][0]
    assert (best["doc"], best["sentence"], best["stance"]) == ("line", 2, "support")
    assert sum(first["probabilities"].values()) == pytest.approx(1)


def test_verify_leaves_out_evidence_published_after_the_date(run):
    run("import_corpus", [{"id": "line", "text": OPENED, "date": "12 March 2020"}])
    claim = {"claim": "The Garnet line opened in 2019."}
    early, late = run("verify", [claim | {"date": "2020-03-11"}, claim | {"date": "2020-03"}])
    assert (early["verdict"], late["verdict"]) == ("NEI", "SUPPORTED")


def test_a_broken_row_stops_verify_before_it_prints(run, capsys):
    with pytest.raises(CommandError, match="Line 2, “claim”"):
        run("verify", [{"id": 1, "claim": "Taxes rose."}, {"id": 2}])
    assert capsys.readouterr().out == ""


def test_analyze_gives_offsets_into_the_text_as_given(run):
    text = "🙂\r\nExperts say the vaccine may cause infertility."
    (result,) = run("analyze", [{"id": 7, "text": text}])
    cues = {operator["type"]: text[slice(*operator["cue"][0])] for operator in result["operators"]}
    assert (result["id"], result["language"]) == (7, "en")
    assert cues == {"attribution": "say", "modality": "may"}
    assert "The vaccine may cause infertility." in [p["normalized"] for p in result["propositions"]]


def test_trust_prints_claims_and_then_sources(run):
    rows = [{"claim_id": "c", "source": "a.example", "stance": "SUPPORTED", "truth": True}]
    claim, source = run("trust", rows)
    assert (claim["claim_id"], claim["belief"], source["source"]) == ("c", 1, "a.example")


def test_a_new_version_keeps_unchanged_passages_and_their_overrides(api, cau, library, work):
    passage = Passage.objects.get()
    fields = {"passage": passage.pk, "stance": "contradict", "reason": "A test run only."}
    api.post(f"/api/cau/{cau.pk}/stance", fields)
    (document,) = library({"id": "line", "text": f"The city has a metro. {OPENED}"})
    work()
    assert [version.number for version in document.versions.order_by("number")] == [1, 2]
    evidence = api.get(f"/api/cau/{cau.pk}").json()["evidence"]
    (kept,) = [each for each in evidence if each["passage"] == passage.pk]
    assert (kept["sentence"], kept["stance"]) == (1, "contradict")


def test_a_changed_passage_stops_counting_and_stays_with_its_decision(api, cau, library, work):
    api.post(f"/api/cau/{cau.pk}/decision")
    library({"id": "line", "text": "The Garnet line has never opened."})
    assert api.get(f"/api/cau/{cau.pk}").json()["verdict"] == "NEI"
    work()
    assert api.get(f"/api/cau/{cau.pk}").json()["verdict"] == "REFUTED"
    assert OPENED in str(cau.decisions.get().coverage.get().basis)


def test_a_cau_keeps_its_id_when_a_new_version_moves_its_sentence(api, library, work):
    (document,) = library({"id": "a", "text": "Officials said taxes rose. Rents fell in 2021."})
    api.post(f"/api/documents/{document.pk}/check")
    work()
    taxes, _, rents = document.caus.order_by("id")
    api.post(f"/api/cau/{taxes.pk}/wording", {"normalized": "Income taxes rose."})
    library({"id": "a", "text": "Update below. Officials said taxes rose."})
    work()
    moved = Cau.objects.get(pk=taxes.pk)
    assert (moved.status, moved.sentence_text) == ("active", "Officials said taxes rose.")
    assert moved.span[0][0] == taxes.span[0][0] + len("Update below. ")
    assert Cau.objects.get(pk=rents.pk).status == "superseded"


def test_a_retraction_changes_the_verdict_at_once_and_can_be_withdrawn(
    client_for, admin, cau, work
):
    api, document = client_for(admin), Document.objects.get(external_id="line")
    api.post(f"/api/documents/{document.pk}/retract", {"reason": "The paper withdrew it."})
    assert api.get(f"/api/cau/{cau.pk}").json()["verdict"] == "NEI"
    work()
    assert api.get(f"/api/cau/{cau.pk}").json()["evidence"] == []
    api.post(f"/api/documents/{document.pk}/restore", {"reason": "Marked by mistake."})
    work()
    assert api.get(f"/api/cau/{cau.pk}").json()["verdict"] == "SUPPORTED"


def test_a_new_owner_reaches_the_snapshots_that_cite_the_source(client_for, admin, cau, work):
    source = Document.objects.get(external_id="line").source
    client_for(admin).put(f"/api/sources/{source.pk}", {"name": source.name, "owner": "Tidewater"})
    work()
    assert (
        cau.snapshots.order_by("id").last().inputs["findings"]["passages"][0]["owner"]
        == "Tidewater"
    )
    assert AuditEntry.objects.get(action="source.changed").before["owner"] == ""
