import pytest

from evidence.stance.restating import as_flat_as
from evidence.verify import split_claim


def read_against(claim, premise):
    return as_flat_as(split_claim(claim, None).whole.claim, premise)


@pytest.mark.parametrize(
    ("hedged", "flat"),
    [
        ("The operator may have skipped inspections.", "The operator has skipped inspections."),
        ("Pilots might not have been trained.", "Pilots have not been trained."),
        ("The drug may not work.", "The drug does not work."),
        ("The pills could be harmful.", "The pills are harmful."),
        ("The firm appears to have lied.", "The firm has lied."),
        ("It is possible that hackers stole it.", "Hackers stole it."),
        ("The fire was probably started by him.", "The fire was started by him."),
        ("댐이 무너졌을 수도 있다.", "댐이 무너졌다."),
    ],
)
def test_a_hedge_is_dropped_only_against_a_passage_that_has_none(hedged, flat):
    assert read_against(hedged, flat) == flat
    assert read_against(hedged, hedged) == hedged


@pytest.mark.parametrize(
    ("claim", "premise"),
    [
        ("The dam could not have burst.", "The dam held."),
        ("It is unlikely that he lied.", "He lied."),
        ("The cinema may close.", "The cinema is open."),
    ],
)
def test_a_denial_or_a_forecast_keeps_its_wording(claim, premise):
    assert read_against(claim, premise) == claim
