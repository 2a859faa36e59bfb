import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from jsonschema import Draft202012Validator

from claims.analysis.types import Language, OperatorType, Relation, Role
from claims.models import Document, Source
from evidence.evaluation.files import Numbering, labelled_by_people, read_labelled
from evidence.evaluation.runs import predict
from evidence.models import SourceTrust
from evidence.options import DEFAULTS
from evidence.types import Stance, Verdict

FILE = "annotations.jsonl"
LINE = {
    "id": "Garnet_line",
    "sentences": ["Passenger service on the Garnet line began in 2019."],
    "lines": [7],
}


@pytest.fixture
def schema(api):
    return api.get("/api/exports/annotation.schema.json").json()


@pytest.fixture
def annotations(fetch, schema):
    def export():
        rows = [json.loads(line) for line in fetch(FILE).splitlines()]
        for row in rows:
            Draft202012Validator(schema).validate(row)
        return rows

    return export


@pytest.fixture
def evaluate(fetch, saved):
    def run(*arguments):
        output = StringIO()
        file = saved(FILE, fetch(FILE))
        call_command("evaluate", str(file), "--json", *arguments, stdout=output, stderr=StringIO())
        report = json.loads(output.getvalue())
        return report["claims"], {name: one["value"] for name, one in report["scores"].items()}

    return run


@pytest.fixture
def rule(decide, boss):
    def rule(cau, **fields):
        assert boss.post(f"{decide(cau, reason='So.', **fields)}/sign-off").status_code == 200

    return rule


def test_the_schema_has_every_value_that_the_reading_gives(schema):
    Draft202012Validator.check_schema(schema)
    fields = schema["properties"]
    listed = {
        Language: fields["language"],
        Role: fields["role"],
        Relation: fields["clause_edges"]["items"]["properties"]["relation"],
        OperatorType: fields["operators"]["items"]["properties"]["type"],
        Stance: schema["$defs"]["stance"],
        Verdict: schema["$defs"]["verdict"],
    }
    assert all(set(field["enum"]) == set(values) for values, field in listed.items())


def test_a_row_has_the_reading_and_fevers_pointers(library, paste, annotations):
    library(LINE)
    text = "🙂 Rosa Quill said that the Garnet line opened in 2019."
    paste(text)
    rows = annotations()
    row = next(row for row in rows if row["claim"] == "The Garnet line opened in 2019.")
    assert (row["label"], row["label_by"], row["evidence_by"]) == ("SUPPORTS", "model", "model")
    assert [pointer[2:] for group in row["evidence"] for pointer in group] == [["Garnet_line", 7]]
    (operator,) = row["operators"]
    assert (text[slice(*operator["cue"][0])], operator["by"]) == ("said", "model")
    assert [edge["relation"] for edge in row["clause_edges"]] == ["attribution"]
    assert [each["document"].get("text") for each in rows] == [text, None]


def test_the_model_is_not_scored_against_its_own_labels(cau, paste, rule, evaluate):
    paste("The town flooded.")
    with pytest.raises(CommandError, match="model's own"):
        evaluate()
    rule(cau)
    claims, scores = evaluate()
    assert (claims, scores["accuracy"]) == (1, 1)
    assert not {"recall@5", "stance_accuracy", "rationale_overlap"} & set(scores)
    claims, scores = evaluate("--model-labels")
    assert (claims, scores["recall@5"]) == (2, 1)


def test_an_override_is_a_label_and_never_an_input(cau, api, rule, annotations, evaluate):
    override = {"passage": cau.edges.get().passages.get().pk, "stance": "contradict"}
    api.post(f"/api/cau/{cau.pk}/stance", override | {"reason": "A trial run."})
    (row,) = annotations()
    assert (row["label"], row["label_by"]) == ("SUPPORTS", "model")
    rule(cau)
    (row,) = annotations()
    assert (row["label"], row["label_by"], row["evidence_by"]) == ("REFUTES", "person", "person")
    (edge,) = row["candidates"]
    assert (edge["stance"], edge["by"], edge["model_stance"]) == ("contradict", "person", "support")
    scores = evaluate()[1]
    assert (scores["accuracy"], scores["stance_accuracy"], scores["recall@5"]) == (0, 0, 1)


def test_a_dispute_reads_back_and_a_joint_rating_labels_no_claim(cau, paste, rule, fetch, saved):
    rule(cau, verdict="DISPUTED")
    first, second, opinion = paste("The dam burst. The town flooded. Fares rose.").caus.all()
    rule(first, also=[second.pk], verdict="REFUTED")
    rule(opinion, verdict="NOT_CHECKABLE")
    rows = read_labelled(saved(FILE, fetch(FILE)))
    assert [row.id for row in rows] == [cau.pk, first.pk, second.pk]
    assert [row.gold(Numbering()).label for row in labelled_by_people(rows)] == [Verdict.DISPUTED]


@pytest.mark.parametrize("desk", ["its own", "another"])
def test_neither_a_claims_document_nor_a_copy_is_its_evidence(
    desk, library, root, work, fetch, saved
):
    text = "The Garnet line opened in 2019."
    library({"id": "repost", "text": text})
    own = root.post("/api/documents", {"text": text, "use": "both"}).json()["id"]
    work()
    (row,) = read_labelled(saved(FILE, fetch(FILE)))
    if desk == "another":
        Document.objects.filter(pk=own).update(collection="imported")
    plain, isolated = predict([row.model_copy(update={"document": None}), row], DEFAULTS)
    assert plain.verdict is Verdict.SUPPORTED
    assert (isolated.verdict, isolated.evidence) == (Verdict.NEI, ())


def test_trust_that_a_label_earned_does_not_count_for_it(cau, fetch, saved):
    rows = read_labelled(saved(FILE, fetch(FILE)))
    source = Source.objects.get(name="outlet1.example")

    def support(trust, held_out):
        learned = {"trust": trust, "low": 0, "high": 1, "claims": 1}
        SourceTrust.objects.update_or_create(source=source, defaults=learned)
        cau.held_out_trust.update_or_create(source=source, defaults={"trust": held_out})
        return next(predict(rows, DEFAULTS)).probabilities[Verdict.SUPPORTED]

    assert support(0.95, held_out=0.4) == support(0.4, held_out=0.4) < support(0.4, held_out=0.95)
