"""Sentences, clause graphs and operators. The sentences are invented and model-labelled."""

import random

import pytest

from claims.analysis.english.headlines import in_sentence_case
from claims.analysis.english.operators import tagger
from claims.analysis.english.operators.rules import operator_rules
from claims.analysis.english.reader import read, split
from claims.analysis.types import OperatorType
from claims.spans import covers, text_of


def analysis_of(text):
    return read(text, split(text))


def attributions(text):
    found = [one for one in analysis_of(text).operators if one.type is OperatorType.ATTRIBUTION]
    return [(one.speaker, text_of(text, one.scope)) for one in found]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Sen. Lee met J. K. Park at 5 p.m. on Jan. 5.", "They talked."],
        ["“Is it safe?” she asked.", "Nobody knew."],
        ["Growth was 2.4%.", "mRNA vaccines sold well."],
        ["The firm left the U.S.", "The mayor resigned."],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    text = " ".join(sentences)

    assert [text[start:end] for start, end in split(text)] == sentences


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("The mayor said the dam is safe.", {("said", "attribution", "is")}),
        ("If the levy passes, rents will double.", {("double", "condition", "passes")}),
        ("Although prices fell, demand stayed low.", {("stayed", "concession", "fell")}),
        ("The plan may be cheap, but the work is slow.", {("be", "concession", "is")}),
        ("Exports rose, whereas imports fell.", {("rose", "contrast", "fell")}),
        ("The city began to dig.", {("began", "complement", "dig")}),
        ("He was hurt while he played.", set()),
        (
            "The mayor said the dam is safe, but engineers found cracks.",
            {("said", "attribution", "is"), ("said", "contrast", "found")},
        ),
    ],
)
def test_the_clause_graph_joins_the_right_predicates(text, edges):
    [sentence] = analysis_of(text).sentences
    predicates = [text_of(text, [clause.predicate]) for clause in sentence.clauses]

    found = {(predicates[e.head], e.relation, predicates[e.dependent]) for e in sentence.edges}

    assert found == edges


@pytest.mark.parametrize(
    ("text", "word", "types"),
    [
        ("Doctors warn the pill might raise blood pressure.", "raise", "attribution modality"),
        ("Doctors warn the pill might raise blood pressure.", "Doctors", ""),
        (
            "According to local media, the port has not reopened.",
            "reopened",
            "evidentiality negation",
        ),
        ("The airline says the jet is safe, yet regulators grounded it.", "grounded", ""),
        ("The witness, who could not be named, said the car sped.", "sped", "attribution"),
        ("Had the alarm worked, the crew would have left.", "worked", "condition"),
        ("Even though wages rose, spending did not increase.", "rose", "concession"),
        ("The agency neglected to inspect the mine.", "inspect", "negation"),
        ("The team managed to reach the summit.", "reach", ""),
        ("It is not the case that crime has doubled.", "doubled", "negation"),
        ("The policy is not just costly but slow.", "costly", ""),
        ("May said the talks ended.", "said", ""),
        ("Will Smith won an Oscar.", "won", ""),
        ("The No. 2 reactor shut down.", "shut", ""),
        ("Never Let Me Go was written in 2005.", "written", ""),
        ("Not all voters received a ballot.", "received", "negation quantifier"),
        ("VACCINES DO NOT CAUSE AUTISM, SCIENTISTS SAY", "CAUSE", "attribution negation"),
        ("Senator Says Wall Won't Stop Drugs", "Stop", "attribution modality negation"),
        ("Minister to resign, sources say", "resign", "attribution evidentiality"),
    ],
)
def test_exactly_the_right_operators_reach_a_word(text, word, types):
    operators = analysis_of(text).operators

    found = {one.type for one in operators if covers(one.scope, text.index(word))}

    assert found == set(types.split())


def test_a_quotation_keeps_its_speaker_across_sentences():
    text = "“The port is open,” Ann Lee said. “Ships are docking. Trade is up.” Prices rose."

    assert attributions(text) == [("Ann Lee", "The port is open Ships are docking Trade is up")]


def test_a_speaker_is_named_where_a_pronoun_stands_for_one():
    assert attributions("Ann Lee opened the port. She said trade is up.") == [
        ("Ann Lee", "trade is up")
    ]


def test_the_tagger_finds_an_attribution_that_no_rule_does():
    text = "The senator called the plan reckless."

    [operator] = analysis_of(text).operators

    assert (operator.rule, operator.speaker) == (tagger.RULE, "The senator")
    assert text_of(text, operator.scope) == "the plan reckless"


@pytest.mark.parametrize(
    "text", ["The storm destroyed forty homes.", "The council closed two libraries."]
)
def test_the_tagger_leaves_a_plain_event_alone(text):
    assert attributions(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Donald Trump Denies The Report", "Donald Trump denies the Report"),
        ("Leeds is in England.", "Leeds is in England."),
    ],
)
def test_a_headline_keeps_the_capitals_of_its_names(text, expected):
    assert in_sentence_case(text) == expected


def test_any_jumble_of_cues_gives_one_tree_and_valid_offsets():
    chance = random.Random(0)
    cues = sorted(cue.replace("(", "").replace(")", "") for r in operator_rules() for cue in r.cues)
    glue = 'that that and but , , ; : — “ ” " ( ) ? . it she Lee the dam was to who which fell'
    for _ in range(150):
        pools = chance.choices([cues, glue.split()], weights=[1, 3], k=chance.randint(1, 30))
        text = " ".join(chance.choice(pool) for pool in pools)

        analysis = analysis_of(text)

        spans = [span for one in analysis.operators for span in (*one.cue, *one.scope, *one.source)]
        spans += [span for one in analysis.propositions for span in (*one.span, one.predicate)]
        assert all(0 <= start < end <= len(text) for start, end in spans), text
        assert all(one.normalized.strip() for one in analysis.propositions), text
        assert all(sum(word.head is None for word in s.words) == 1 for s in analysis.sentences), (
            text
        )
