"""How much a proposition deserves a fact-checker's time.

A logistic model reads what the wording means, through a multilingual encoder, and how it is put:
its quantities, operators, words and parts of speech.
"""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit

from claims.analysis.fitted import weights
from claims.analysis.types import Analysis, Language, Proposition
from claims.runtime.catalogue import MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import embed
from claims.spans import covers

WORTH_CHECKING = 0.5  # The model is fitted so that this is the best threshold.
TRAIT_SLOTS = 2**16
# The encoder is most of an analysis's time, so it reads only a wording's opening, of about 22
# tokens. The traits still cover every word.
_WORDS_ENCODED = {Language.ENGLISH: 16, Language.KOREAN: 7}


@dataclass(frozen=True)
class Inputs:
    """What the model reads. Each checkable proposition is a row, in the order of the analyses."""

    owners: list[int]  # The analysis that each row is from.
    meanings: NDArray[np.float32]
    traits: csr_array


def score_analyses(analyses: Sequence[Analysis]) -> list[Analysis]:
    """Scores each proposition from 0 to 1. Questions, opinions and greetings stay at 0."""
    scores = iter(_scores(analyses))

    def scored(proposition: Proposition) -> Proposition:
        if proposition.uncheckable:
            return proposition
        return replace(proposition, checkworthiness=round(next(scores), 4))

    return [replace(one, propositions=tuple(map(scored, one.propositions))) for one in analyses]


def inputs_of(analyses: Sequence[Analysis]) -> Inputs:
    checkable = [
        (owner, proposition)
        for owner, analysis in enumerate(analyses)
        for proposition in analysis.propositions
        if not proposition.uncheckable
    ]
    places = [
        (row, zlib.crc32(trait.encode()) % TRAIT_SLOTS)
        for row, (owner, proposition) in enumerate(checkable)
        for trait in set(_traits(proposition, analyses[owner]))
    ]
    rows, slots = np.array(places, np.int32).reshape(-1, 2).T
    return Inputs(
        owners=[owner for owner, _ in checkable],
        meanings=embed(MULTILINGUAL_EMBEDDER, [_gist(one, analyses[at]) for at, one in checkable]),
        traits=csr_array((np.ones(len(places)), (rows, slots)), (len(checkable), TRAIT_SLOTS)),
    )


def _scores(analyses: Sequence[Analysis]) -> list[float]:
    inputs, model = inputs_of(analyses), weights("checkworthiness")
    odds = inputs.meanings @ model["meanings"] + inputs.traits @ model["traits"] + model["bias"]
    return expit(odds).tolist()


def _gist(proposition: Proposition, analysis: Analysis) -> str:
    language = analysis.sentences[proposition.sentence].language
    return " ".join(proposition.normalized.split()[: _WORDS_ENCODED[language]])


def _traits(proposition: Proposition, analysis: Analysis) -> Iterator[str]:
    sentence = analysis.sentences[proposition.sentence]
    words = [word for word in sentence.words if covers(proposition.span, word.span[0])]
    yield f"language {sentence.language}"
    yield f"role {proposition.role}"
    yield f"saying {bool(proposition.reports)}"
    yield f"length {min(len(words) // 4, 7)}"
    yield f"sentence length {min(len(sentence.words) // 6, 8)}"
    yield f"quantities {min(len(proposition.quantities), 3)}"
    yield from (f"unit {quantity.unit}" for quantity in proposition.quantities)
    yield from (f"tag in the sentence {word.tag}" for word in sentence.words)
    for bearing in proposition.bearings:
        yield f"force {analysis.operators[bearing.operator].force} {bearing.worded}"
    for word in words:
        yield from (f"word {word.lemma.lower()}", f"tag {word.tag}", f"{word.relation} {word.tag}")
        if word.span == proposition.predicate:
            yield f"predicate {word.tag}"
        if "subj" in word.relation:
            yield f"subject {word.lemma.lower()}"
