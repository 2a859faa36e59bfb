"""Verdicts end to end, with the real models and the shipped weights."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from claims.analysis.types import Language
from evidence.checking import check_claims, score_again
from evidence.options import ABLATIONS, DEFAULTS, Options, Reasoner
from evidence.types import Assessment, Claim, Graph, Stance, Verdict
from evidence.verdict import assess
from evidence.verify import compose, verify_claims

SUPPORTED, REFUTED, NEI, DISPUTED = Verdict


def verify(*texts, options=DEFAULTS):
    return list(verify_claims([(text, None) for text in texts], options))


def verdicts(*texts):
    return [outcome.verdict for outcome in verify(*texts)]


def rows(name):
    lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def test_the_traps_that_trip_a_flat_verifier(library):
    library(*rows("corpus"))
    cases = rows("claims")
    found = verdicts(*(case["claim"] for case in cases))
    wrong = [(c["id"], v) for c, v in zip(cases, found, strict=True) if v not in c["accept"]]
    assert len(wrong) <= 1, wrong


def test_no_evidence_gives_nei_however_confident_the_wording(library):
    claims = [
        "Zorbex pills cure diabetes.",
        "It is an absolutely proven fact that Zorbex pills cure diabetes.",
        "조르벡스 알약은 틀림없이 당뇨병을 치료한다.",
    ]
    assert verdicts(*claims) == [NEI] * 3
    library("The choir is touring Spain.", "도서관이 지붕을 고쳤다.")
    for outcome in verify(*claims):
        assert outcome.verdict is NEI
        assert outcome.whole.assessment.state.belief == pytest.approx(0.5, abs=0.05)


def test_a_rumour_pasted_twice_does_not_support_itself(library):
    rumour = "The Sefton pool has been poisoned. Keep your children away from the water."
    first, _ = library(rumour, rumour)
    claim = Claim("The Sefton pool has been poisoned.", Language.ENGLISH, document_id=first.id)
    assert assess(Graph(claim, *check_claims([claim]))).verdict is NEI


def test_any_refuted_part_refutes_and_support_needs_all(library):
    library("The Avon pool opened in 2018.", "The Bray gym has two floors.")
    assert verdicts(
        "The Avon pool opened in 2018 and the Bray gym has two floors.",
        "The Avon pool opened in 2018 and the Bray gym has nine floors.",
        "The Avon pool opened in 2018 and the Foss inn has a ghost tour.",
    ) == [SUPPORTED, REFUTED, NEI]


@pytest.mark.parametrize(
    ("parts", "verdict"),
    [
        ([SUPPORTED] * 5, SUPPORTED),
        ([SUPPORTED, NEI], NEI),
        ([SUPPORTED, DISPUTED, NEI], DISPUTED),
        ([DISPUTED, REFUTED], REFUTED),
    ],
)
def test_the_parts_decide_whatever_the_whole_reads_as(parts, verdict):
    def leaning(side):
        shares = {one: 0.55 if one is side else 0.15 for one in Verdict}
        return Assessment(side, shares, state=None, version="")

    for whole in Verdict:
        shares = compose(leaning(whole), [leaning(part) for part in parts], (0.5, 1, 0))
        assert max(shares, key=shares.get) is verdict
        assert sum(shares.values()) == pytest.approx(1)


def test_a_cause_is_not_supported_by_its_two_ends(library):
    library("The youth club in Nettleby closed.", "Crime in Nettleby rose.")
    assert verdicts("Crime in Nettleby rose because the youth club closed.") == [NEI]


def test_a_saying_and_what_was_said_get_a_verdict_each(library):
    library("Rainfall records show that the Wold drought is not over.")
    claim = "Governor Paul Iden said that the Wold drought is over."
    (outcome,) = verify(claim)
    assert [part.assessment.verdict for part in outcome.parts] == [REFUTED, NEI]
    library("The Wold drought is over, Governor Paul Iden said on Friday.")
    assert verdicts(claim) == [SUPPORTED]


def test_the_debunk_is_cited_ahead_of_the_rumour(library):
    debunk = "Inspectors found that the Pryor mine is intact and did not collapse."
    library("Posts claim that the Pryor mine collapsed.", debunk)
    (outcome,) = verify("The Pryor mine collapsed.")
    assert outcome.verdict is REFUTED
    assert (outcome.evidence[0].passage.text, outcome.evidence[0].stance) == (debunk, "contradict")


def test_a_chain_of_two_passages_is_scored_again_without_one(library):
    library("Brill Brewery is owned by Hanna Sorvik.", "Hanna Sorvik studied chemistry.")
    claim = Claim("The owner of Brill Brewery studied chemistry.", Language.ENGLISH)
    graph = Graph(claim, *check_claims([claim]))
    assert assess(graph).verdict is SUPPORTED
    assert score_again(graph) == graph.findings
    overridden = replace(graph, overrides={graph.findings.passages[0].id: Stance.UNCERTAIN})
    assert [len(edge.passage_ids) for edge in score_again(overridden).edges] == [1, 1]


def test_every_variant_settles_a_plain_claim(library):
    library("The Amber tramway opened in 2016.", "Trams first ran on the Amber tramway in 2016.")
    for options in (*ABLATIONS.values(), *(Options(reasoner=name) for name in Reasoner)):
        (outcome,) = verify("The Amber tramway opened in 2016.", options=options)
        assert outcome.verdict is SUPPORTED, options
        assert sum(outcome.probabilities.values()) == pytest.approx(1)


def test_a_claim_in_another_language_is_not_checked(library):
    library("The dam gave way on Sunday evening.")
    (outcome,) = verify("Le barrage a cédé dimanche soir, et la vallée est inondée.")
    assert (outcome.verdict, outcome.language, outcome.evidence) == (NEI, Language.OTHER, ())
