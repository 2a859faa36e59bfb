"""Propositions stand alone and keep the meaning. The sentences are invented and model-labelled."""

import pytest

from claims.analysis.english.reader import read, split
from claims.analysis.pipeline import analyze
from claims.analysis.types import Role, Uncheckable


def analysis_of(text):
    return read(text, split(text))


def wordings(text, role=None):
    return [one.normalized for one in analysis_of(text).propositions if role in (None, one.role)]


def forces_on(text, wording):
    """In capitals where the wording has lost the cue."""
    analysis = analysis_of(text)
    [proposition] = [one for one in analysis.propositions if one.normalized == wording]
    forces = ((analysis.operators[one.operator].force, one.worded) for one in proposition.bearings)
    return [force.value if worded else force.name for force, worded in forces]


@pytest.mark.parametrize(
    "claim",
    [
        "Turnout was 61 percent.",
        "Statins do not raise the risk of dementia.",
        "Residents who did not evacuate were rescued by boat.",
        "Lee and Park wrote the song.",
        "The firm bought and sold shares.",
        "In Wales, drowning affects boys and girls equally.",
        "She started acting in home made videos in 1993.",
        "Anna Bell (writer) has written for a newspaper.",
        "The defect is repaired by other chaperone(s).",
        "Sales hit 900bn in '19.",
        "Tomorrow Never Dies is a 1997 film.",
        "So You Think You Can Dance premiered in 2005.",
        "Captain America: Civil War is a film.",
        "Hello is a song by Adele.",
        "Let It Be was released in 1970.",
        "The book became a film of the same name, directed by Ann Lee.",
        "Prices should fall next spring.",
    ],
)
def test_a_simple_claim_comes_through_whole_and_checkable(claim):
    [proposition] = analysis_of(claim).propositions

    assert (proposition.normalized, proposition.role) == (claim, Role.CLAIM)
    assert proposition.uncheckable is None
    assert all(bearing.worded for bearing in proposition.bearings)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The bill would ban plastic bags and raise fuel taxes.",
            ["The bill would ban plastic bags.", "The bill would raise fuel taxes."],
        ),
        (
            "In 2019, exports rose and imports fell.",
            ["In 2019, exports rose.", "In 2019, imports fell."],
        ),
        (
            "Unemployment fell to 4% while inflation rose to 6%.",
            ["Unemployment fell to 4%.", "Inflation rose to 6%."],
        ),
        (
            "The law not only cut taxes, it also raised pensions.",
            ["The law cut taxes.", "The law also raised pensions."],
        ),
        (
            "The party won the seat in 2008 but lost it in 2012.",
            ["The party won the seat in 2008.", "The party lost the seat in 2012."],
        ),
        ("The duke funded art and science.", ["The duke funded art.", "The duke funded science."]),
    ],
)
def test_coordination_is_split_and_each_half_keeps_what_they_share(text, expected):
    assert wordings(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The patient did not eat or drink.",
        "No country signed the pact and kept it.",
        "The plant will close or move abroad.",
        "Neither the mayor nor the governor attended.",
    ],
)
def test_coordination_under_a_negation_or_an_or_stays_whole(text):
    assert wordings(text) == [text]


@pytest.mark.parametrize(
    ("text", "claims", "context"),
    [
        (
            "Acme, which employs 4,000 people, will close two plants.",
            ["Acme will close two plants."],
            ["Acme employs 4,000 people."],
        ),
        (
            "Ann Lee, the mayor of Leeds, resigned on Monday and moved to York.",
            ["Ann Lee resigned on Monday.", "Ann Lee moved to York."],
            ["Ann Lee is the mayor of Leeds."],
        ),
        (
            "Founded in 1990, the charity runs 40 shelters.",
            ["Founded in 1990, the charity runs 40 shelters."],
            ["The charity was founded in 1990."],
        ),
        (
            "Although prices fell, demand did not recover.",
            ["Demand did not recover."],
            ["Prices fell."],
        ),
    ],
)
def test_what_is_said_in_passing_becomes_context(text, claims, context):
    assert wordings(text, Role.CLAIM) == claims
    assert wordings(text, Role.CONTEXT) == context


def test_a_report_inside_an_aside_is_unfolded_once():
    text = "Ann Lee, who had said the port would close, resigned."

    assert wordings(text).count("The port would close.") == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("If the levy passes, rents will double.", ["The levy passes.", "Rents will double."]),
        ("The city plans to build a tunnel.", ["The city will build a tunnel."]),
        ("The state failed to publish the audit.", ["The state published the audit."]),
        ("The firm refused to pay any tax.", ["The firm paid some tax."]),
        ("It is unclear whether the pilot survived.", ["The pilot survived."]),
        ("It is a race that she hopes to win.", []),
    ],
)
def test_what_is_not_asserted_is_hypothetical(text, expected):
    assert wordings(text, Role.HYPOTHETICAL) == expected
    assert wordings(text, Role.CLAIM) == [text]


@pytest.mark.parametrize(
    ("text", "said", "forces"),
    [
        ("Experts say the pill may harm sleep.", "The pill may harm sleep.", ["SAYS", "possible"]),
        ("The minister did not say that taxes rose.", "Taxes rose.", ["NOT", "SAYS"]),
        ("The minister said that taxes did not rise.", "Taxes did not rise.", ["SAYS", "not"]),
        (
            "The ministry denied leaking the memo.",
            "The ministry leaked the memo.",
            ["SAYS", "DENIES"],
        ),
        ("The owners did not know that the roof leaked.", "The roof leaked.", ["CONFIRMS"]),
        (
            "The union accused the bank of not paying tax.",
            "The bank did not pay tax.",
            ["ALLEGES", "not"],
        ),
        ("Evidence that the herb works is lacking.", "The herb works.", ["UNPROVEN"]),
        ("Activists say the mine leaked, a claim the owner denies.", "The mine leaked.", ["SAYS"]),
        ("The suspect is said to have fled.", "The suspect fled.", ["REPORTED"]),
        ("There is no proof that the vote was rigged.", "The vote was rigged.", ["UNPROVEN"]),
        ("A post falsely claims that the dam burst.", "The dam burst.", ["FALSE", "ALLEGES"]),
        ("Posts claim that the dam burst. That is false.", "The dam burst.", ["FALSE", "ALLEGES"]),
        ("Lee said that Park claimed that the dam burst.", "The dam burst.", ["SAYS", "ALLEGES"]),
        ('"I never met him. It is all a lie," he said.', "I never met him.", ["SAYS", "not"]),
        ("WHO: Cases rose 20% last week", "Cases rose 20% last week.", ["SAYS"]),
    ],
)
def test_a_reported_statement_loses_its_frame_and_keeps_its_operators(text, said, forces):
    assert forces_on(text, said) == forces


@pytest.mark.parametrize(
    ("frame", "said"),
    [
        (
            "The mayor said that",
            "the Brindle clean air zone reduced asthma admissions among children",
        ),
        ("No study has shown that", "the additive causes cancer"),
        ("The ministry says", "wind farms lower house prices"),
        ("Posts on social media claim that", "the bridge fell"),
    ],
)
def test_a_statement_is_found_though_the_parser_takes_a_verb_for_a_noun(frame, said):
    statement, saying = analysis_of(f"{frame} {said}.").propositions

    assert statement.normalized.lower() == f"{said}.".lower()
    assert saying.reports == (0,)


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Ann Lee opened the port. She resigned in May.", "Ann Lee resigned in May."),
        ('"I sold the land," Ann Lee said. "I regret it."', "Ann Lee regrets it."),
        ("Ann Lee met Mary Park. She resigned in May.", "She resigned in May."),
        ("Trotsky backed Stalin's rule and wrote his memoirs.", "Trotsky wrote his memoirs."),
    ],
)
def test_a_pronoun_is_restored_only_where_it_is_clear(text, last):
    assert wordings(text)[-1] == last


@pytest.mark.parametrize(
    "opening", ["LEEDS (AP) — The", "BREAKING: The", "Fact check: Yes, the", "However, the"]
)
def test_datelines_labels_and_linking_words_are_left_out(opening):
    assert wordings(f"{opening} river has flooded.") == ["The river has flooded."]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Did the mayor take a bribe?", Uncheckable.QUESTION),
        ("Good morning, everyone.", Uncheckable.GREETING),
        ("Share this before they delete it!", Uncheckable.REQUEST),
        ("Contact the desk or call the office.", Uncheckable.REQUEST),
        ("The film is wonderful.", Uncheckable.OPINION),
        ("The council should resign.", Uncheckable.OPINION),
        ("Related stories", Uncheckable.FRAGMENT),
        ("Kim Jong Un dead", None),
    ],
)
def test_what_cannot_be_checked_says_why(text, reason):
    assert [one.uncheckable for one in analysis_of(text).propositions] == [reason]


def test_a_purpose_that_may_describe_the_object_is_not_given_to_the_subject():
    text = "The agency has adjusted past temperatures to look colder than they were."
    assert [each.normalized for each in analyze(text, score=False).propositions] == [text]
