"""The belief prior against crowd judgements of whether an event happened.

The prior is for a statement as it reads: that of "Rents did not rise" is high. So an event takes
the prior of the proposition that holds its word, turned over if the wording negates that word.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from benchmarks.reading.scores import Figure, Row, Sample, analysed
from claims.analysis.priors import compose_priors
from claims.analysis.types import DENYING, Analysis, Force, Operator, Proposition, Word
from claims.spans import covers, size

SETS = {"uw": 0.70, "uds_ih2": None, "commitmentbank": None}

_COMPLEMENTS = {"xcomp", "ccomp", "acomp", "pcomp", "attr", "acl", "conj"}


@dataclass(frozen=True)
class Event:
    """A labelled event, seen through the proposition that holds its word."""

    score: float  # The crowd's, from -3 to 3.
    forces: tuple[tuple[Force, bool], ...]
    commitment: float  # The proposition's belief prior, from -1 to 1.
    sign: int  # -1 if the wording negates the event itself.
    is_predicate: bool  # It is what the proposition states, and no lesser event within it.
    sign_by_scope: int  # -1 if the event is anywhere in a negation's scope.


def factuality(sample: Sample) -> list[Figure]:
    figures = []
    for name, target in SETS.items():
        found = list(events(sample, name))
        stated = [event for event in found if event.is_predicate]
        by_scope = _r([replace(event, sign=event.sign_by_scope) for event in found])
        detail = f"{len(found)} events; negating whole scopes gives {by_scope:.3f}"
        figures += [
            Figure(f"Belief prior, {name}, r", _r(found), target, detail),
            Figure("  on predicates alone", _r(stated), None, f"{len(stated)} events"),
        ]
    return figures


def _r(found: list[Event]) -> float:
    priors = [event.sign * event.commitment for event in found]
    return float(np.corrcoef(priors, [event.score for event in found])[0, 1])


def events(sample: Sample, name: str) -> Iterator[Event]:
    return (_event(row, analysis) for row, analysis in analysed(sample.rows(f"factuality/{name}")))


def _event(row: Row, analysis: Analysis) -> Event:
    """An event in no proposition counts as a bare statement."""
    start = row["target"][0]
    proposition = _holder(analysis, start)
    bearings = proposition.bearings if proposition else ()
    priors = proposition.priors if proposition else compose_priors([])
    in_the_prior = {bearing.operator for bearing in bearings if not bearing.worded}
    negations = [
        operator
        for index, operator in enumerate(analysis.operators)
        if operator.force in DENYING and covers(operator.scope, start)
        if index not in in_the_prior
    ]
    words = next((one.words for one in analysis.sentences if covers([one.span], start)), ())
    return Event(
        score=row["score"],
        forces=tuple((analysis.operators[one.operator].force, one.worded) for one in bearings),
        commitment=2 * priors.belief - 1,
        sign=(-1) ** sum(_negates(negation, words, start) for negation in negations),
        is_predicate=bool(proposition and covers([proposition.predicate], start)),
        sign_by_scope=(-1) ** len(negations),
    )


def _holder(analysis: Analysis, start: int) -> Proposition | None:
    """The proposition whose predicate is the word, or else the smallest that holds it."""
    return min(
        (one for one in analysis.propositions if covers([*one.span, one.predicate], start)),
        key=lambda one: (not covers([one.predicate], start), size(one.span)),
        default=None,
    )


def _negates(negation: Operator, words: Sequence[Word], start: int) -> bool:
    """In "She did not speak after the vote", the vote is in the scope but it still took place."""
    negated = set(_negated_words(negation, words))
    word = next((word for word in words if covers([word.span], start)), None)
    while word and word not in negated and word.relation in _COMPLEMENTS:
        word = _head(word, words)
    return word in negated


def _negated_words(negation: Operator, words: Sequence[Word]) -> Iterator[Word]:
    """The cue, and unless it is a verb or preposition ("failed", "without") the word it is on."""
    for cue in (word for word in words if covers(negation.cue, word.span[0])):
        yield cue
        head = _head(cue, words)
        if head and not cue.tag.startswith("VB") and cue.relation != "prep":
            yield head
            is_subject = cue.relation == "det" and head.relation.startswith("nsubj")
            if (is_subject or head.tag == "MD") and (verb := _head(head, words)):
                yield verb


def _head(word: Word, words: Sequence[Word]) -> Word | None:
    return None if word.head is None else words[word.head]
