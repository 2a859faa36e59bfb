import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from claims.analysis.pipeline import analyze
from claims.analysis.priors import compose_priors, force_rules
from claims.analysis.types import FORCES, Force


def framed(*forces):
    return compose_priors([(force, False) for force in forces])


def test_every_force_has_one_type_and_one_rule():
    assert sorted(force for forces in FORCES.values() for force in forces) == sorted(Force)
    assert sorted(force_rules()) == sorted(Force)


@pytest.mark.parametrize("rule", force_rules().values(), ids=lambda rule: rule.id)
def test_a_force_is_found_in_its_examples(rule):
    for text in rule.examples:
        assert rule.id in {operator.force for operator in analyze(text, score=False).operators}


def test_belief_falls_and_uncertainty_rises_with_each_remove():
    ladder = [
        framed(),
        framed(Force.SAYS),
        framed(Force.ALLEGES),
        framed(Force.ALLEGES, Force.POSSIBLE),
    ]
    for firm, weak in pairwise(ladder):
        assert firm.belief > weak.belief > 0.5
        assert firm.uncertainty < weak.uncertainty
        assert firm.attribution_weight >= weak.attribution_weight


def test_not_saying_differs_from_saying_not_and_from_denying():
    said_not = compose_priors([(Force.SAYS, False), (Force.NOT, True)])
    assert said_not.belief == framed(Force.SAYS).belief
    assert framed(Force.NOT, Force.SAYS).belief == pytest.approx(0.5, abs=0.05)
    assert framed(Force.SAYS, Force.DENIES).belief < 0.4


@pytest.mark.parametrize("denial", [(Force.SAYS, Force.DENIES), (Force.DENIES, Force.SAYS)])
def test_declining_to_deny_leans_towards_the_statement(denial):
    assert 0.5 < framed(Force.NOT, *denial).belief < framed(Force.SAYS).belief


@pytest.mark.parametrize(
    "text",
    [
        "The firm refused to confirm that it recorded the calls.",
        "The firm declined to confirm reports that it recorded the calls.",
        "The ministry has yet to confirm that the plant leaked.",
        "The minister declined to say that the dam was safe.",
        "The minister would not say whether the dam was safe.",
        "경찰은 운전자가 술을 마셨다는 것을 확인하지 못했다.",
        "검찰은 장관이 돈을 받았다는 것을 입증하는 데 실패했다.",
        "회사는 통화를 녹음했다는 보도에 대해 확인을 거부했다.",
    ],
)
def test_what_somebody_will_not_confirm_is_left_open(text):
    withheld = analyze(text, score=False).propositions[0]
    assert len(withheld.normalized) < len(text)
    assert 0.4 <= withheld.priors.belief <= 0.5


def test_a_worded_hedge_lowers_belief_and_a_worded_saying_does_not():
    assert compose_priors([(Force.POSSIBLE, True)]).belief < framed().belief
    assert compose_priors([(Force.SAYS, True)]).belief == framed().belief
    assert compose_priors([(Force.SAYS, True)]).attribution_weight == 1


@pytest.mark.parametrize("text", ["Did rents not rise?", "Close the dam.", "월세가 올랐습니까?"])
def test_a_question_or_request_takes_no_side(text):
    [proposition] = analyze(text, score=False).propositions
    assert (proposition.priors.belief, proposition.priors.uncertainty) == (0.5, 1)


def test_cannot_is_firmer_than_can():
    can = (Force.ABLE, True)
    assert compose_priors([(Force.NOT, True), can]).belief > compose_priors([can]).belief


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(Force), st.booleans()), max_size=6))
def test_the_shares_account_for_the_whole_change(operators):
    priors = compose_priors(operators)
    assert len(priors.shares) == len(operators)
    assert framed().belief + sum(priors.shares) == pytest.approx(priors.belief, abs=0.001)
    assert all(
        0 < one <= 1 for one in (priors.belief, priors.uncertainty, priors.attribution_weight)
    )


def test_what_the_web_process_calls_loads_no_parser():
    program = """
import sys
from claims.analysis import languages, pipeline, priors
priors.compose_priors([])
languages.detect_language("Rents rose.")
pipeline.split_sentences("Rents rose. 물가가 올랐다.")
sys.exit(" ".join({"torch", "spacy", "kiwipiepy"} & set(sys.modules)) or 0)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).stderr == b""
