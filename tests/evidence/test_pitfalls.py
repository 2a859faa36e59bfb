"""Wordings on which the inference model alone gives a confident wrong verdict."""

from evidence.types import Verdict
from evidence.verify import verify_claims

SUPPORTED, REFUTED, NEI, _ = Verdict


def wrong(library, *cases):
    """Each case is a verdict, a claim and its evidence."""
    library(*(row for _, _, *rows in cases for row in rows))
    outcomes = verify_claims((claim, None) for _, claim, *_ in cases)
    pairs = zip(cases, outcomes, strict=True)
    return [(case[1], outcome.verdict) for case, outcome in pairs if outcome.verdict is not case[0]]


def test_evidence_about_someone_else_in_the_other_language_takes_no_side(library):
    assert not wrong(
        library,
        (NEI, "다온시 시장이 뇌물 혐의로 체포됐다.", "The mayor of Kilbride was held for bribery."),
        (NEI, "Choi Yuna won the piano competition.", "정민호가 피아노 콩쿠르에서 우승했다."),
        (SUPPORTED, "인천에서 여객선이 좌초했다.", "A passenger ferry ran aground off Incheon."),
    )


def test_a_name_in_the_other_script_is_no_rival(library):
    assert not wrong(
        library,
        (SUPPORTED, "Narae Electronics recalled its heaters.", "나래전자가 난방기를 리콜했다."),
        (SUPPORTED, "An earthquake struck Pohang.", "포항에서 지진이 발생했다."),
        (SUPPORTED, "신목시장에서 화재가 발생했다.", "A fire broke out at the Sinmok market."),
    )


def test_a_hedged_claim_is_settled_by_a_flat_report(library):
    assert not wrong(
        library,
        (SUPPORTED, "Velmar might have sold tainted flour.", "Velmar sold tainted flour in March."),
        (REFUTED, "The Esk pond may have been drained.", "The Esk pond has not been drained."),
        (NEI, "Councillor Beck may have taken bribes.", "Posts claim that Beck took bribes."),
    )


def test_a_charge_is_not_the_deed(library):
    assert not wrong(
        library,
        (NEI, "Dale Orr embezzled funds.", "Dale Orr has been charged with embezzling funds."),
        (NEI, "Carl Hume killed his partner.", "Carl Hume is on trial for killing his partner."),
        (SUPPORTED, "Tom Fell was charged with theft.", "Police have charged Tom Fell with theft."),
        (SUPPORTED, "A boy was stabbed.", "A man was charged with murder after a boy was stabbed."),
        (SUPPORTED, "A fire gutted the mill.", "Al was arrested over a fire that gutted the mill."),
        (SUPPORTED, "Jane Holt runs the clinic.", "Jane Holt is in charge of the clinic."),
        (
            SUPPORTED,
            "The Dunmore fire killed 12 people.",
            "The owner was arrested over the Dunmore fire that killed 12 people.",
        ),
        (SUPPORTED, "Owen Pike smuggled ivory.", "Owen Pike was convicted of smuggling ivory."),
    )


def test_a_report_is_read_as_of_its_date(library):
    def dated(text):
        return {"text": text, "date": "2019-05-02"}

    assert not wrong(
        library,
        (NEI, "Teachers went on strike in 2025.", dated("Teachers went on strike on Tuesday.")),
        (
            SUPPORTED,
            "The Tilbrook zoo closed in 2019.",
            dated("The Tilbrook zoo closed yesterday."),
        ),
        (
            SUPPORTED,
            "The 2012 fishing law was repealed last year.",
            dated("The fishing law was repealed last year."),
        ),
    )
