import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from claims.models import Document, Source
from evidence.evaluation.files import LabelledRow
from evidence.evaluation.runs import missing_documents

GARNET = {
    "id": "Garnet_-LRB-line-RRB-",
    "title": "Garnet line",
    "sentences": ["Its trains are painted red.", "The Garnet line opened in 2019."],
    "lines": [3, 7],
}
CLAIM = {"id": 1, "claim": "The Garnet line opened in 2019."}
FEVER = [
    CLAIM | {"label": "SUPPORTS", "evidence": [[[10, 11, GARNET["id"], 7]]]},
    {
        "id": 2,
        "claim": "The Quill museum owns a Vermeer.",
        "label": "NOT ENOUGH INFO",
        "evidence": [[[12, None, None, None]]],
    },
]
PREDICTED = [
    {"id": 1, "predicted_label": "SUPPORTS", "predicted_evidence": [["Garnet_(line)", 7]]},
    {"id": 2, "predicted_label": "REFUTES", "predicted_evidence": []},
]


@pytest.fixture
def save(tmp_path):
    def write(name, rows):
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        return str(tmp_path / name)

    return write


@pytest.fixture
def evaluate(db, save):
    def run(claims, *arguments):
        output = StringIO()
        call_command("evaluate", save("claims.jsonl", claims), "--json", *arguments, stdout=output)
        return [json.loads(line) for line in output.getvalue().splitlines()]

    return run


def value(report, metric):
    return report["scores"][metric]["value"]


def test_it_scores_the_product_and_an_ablation_by_fevers_line_numbers(library, evaluate, tmp_path):
    library(GARNET)
    output = tmp_path / "predictions.jsonl"
    product, ablated = evaluate(
        FEVER, f"--write-predictions={output}", f"--plots={tmp_path}", "--ablation=no-rationale"
    )
    assert [value(product, name) for name in ("fever_score", "mrr", "rationale_overlap")] == [1] * 3
    assert ablated["system"] == "no-rationale"
    assert "rationale_overlap" not in ablated["scores"]
    assert (tmp_path / "calibration-product.svg").read_text().startswith("<svg")
    first, second = map(json.loads, output.read_text().splitlines())
    assert (first["predicted_label"], second["predicted_label"]) == ("SUPPORTS", "NOT ENOUGH INFO")
    assert first["predicted_evidence"][0] == [GARNET["id"], 7]

    by_position = [
        CLAIM | {"label": "SUPPORTED", "evidence": [[{"doc": GARNET["id"], "sentence": 1}]]}
    ]
    [scored] = evaluate(by_position, f"--predictions={output}")
    assert value(scored, "recall@1") == 1


def test_claims_with_no_labels_get_predictions_and_no_scores(library, evaluate, tmp_path):
    library(GARNET)
    [report] = evaluate([CLAIM], f"--write-predictions={tmp_path / 'blind.jsonl'}")
    assert report["scores"] == {}
    assert json.loads((tmp_path / "blind.jsonl").read_text())["predicted_label"] == "SUPPORTS"


@pytest.mark.parametrize("rows", [PREDICTED[::-1], [row | {"id": None} for row in PREDICTED]])
def test_predictions_are_matched_by_id_or_by_order_and_need_no_corpus(evaluate, save, rows):
    [report] = evaluate(FEVER, "--predictions", save("predictions.jsonl", rows))
    assert (value(report, "fever_score"), value(report, "evidence_f1")) == (0.5, 1)


def test_the_output_of_verify_is_scored_with_its_probabilities_and_stances(evaluate, save):
    row = {
        "id": "1",
        "verdict": "SUPPORTED",
        "probabilities": {"SUPPORTED": 0.8, "NEI": 0.2},
        "evidence": [{"doc": GARNET["id"], "sentence": 7, "stance": "support"}],
    }
    [report] = evaluate(FEVER, "--limit=1", "--predictions", save("verdicts.jsonl", [row]))
    assert (value(report, "ece"), value(report, "edge_f1")) == pytest.approx((0.2, 1))


@pytest.mark.parametrize(
    ("claims", "predictions", "message"),
    [
        ([], PREDICTED, "is empty"),
        ([CLAIM], PREDICTED, "Line 1 has no “label”"),
        ([CLAIM | {"label": "MAYBE"}], PREDICTED, "“MAYBE” is not a verdict"),
        ([FEVER[0], FEVER[0]], PREDICTED, "has the id of line 1"),
        ([FEVER[0] | {"evidence": [[{"doc": "a"}]]}], PREDICTED, "which sentence"),
        ([FEVER[0] | {"evidence": [["a", 0]]}], PREDICTED, "each sentence must be"),
        (FEVER, [PREDICTED[0] | {"probabilities": {"NEI": 0.4}}], "add up to 0.4"),
        (FEVER, PREDICTED[:1], "no prediction for claim “2”"),
        (FEVER, [PREDICTED[0] | {"id": None}], "1 predictions for 2 claims"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(evaluate, save, claims, predictions, message):
    with pytest.raises(CommandError, match=message):
        evaluate(claims, "--predictions", save("predictions.jsonl", predictions))


def test_it_asks_for_a_corpus_where_there_is_none(evaluate):
    with pytest.raises(CommandError, match="import_corpus"):
        evaluate(FEVER)


def test_what_no_verdict_may_cite_is_missing_from_the_corpus(library):
    ids = ["cited", "blocked", "fact-check"]
    library(*({"id": id, "source": id, "text": "The line opened."} for id in ids))
    Source.objects.filter(name="blocked").update(is_blocked=True)
    Document.objects.filter(external_id="fact-check").update(is_fact_check=True)
    row = LabelledRow.model_validate(CLAIM | {"evidence": [[[id, 0]] for id in ids]})
    assert missing_documents([row]) == {"blocked", "fact-check"}


def test_it_never_writes_over_a_file(library, evaluate, tmp_path):
    library(GARNET)
    with pytest.raises(CommandError, match="already exists"):
        evaluate(FEVER, f"--write-predictions={tmp_path / 'claims.jsonl'}")
