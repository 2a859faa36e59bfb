"""From text to an analysis: clean, split, read each language, merge, and add what they share."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, repeat

from claims.analysis.checkworthiness import score_analyses
from claims.analysis.cleaning import clean
from claims.analysis.dates import resolve_dates
from claims.analysis.fitted import shared_version
from claims.analysis.languages import detect_language
from claims.analysis.merging import merge, move_spans
from claims.analysis.nesting import nest
from claims.analysis.phrases import derive_phrases
from claims.analysis.priors import compose_priors, uncommitted
from claims.analysis.quantities import find_quantities, normalise_quantities
from claims.analysis.segmentation import find_sentences, reader
from claims.analysis.types import Analysis, Language, Proposition, Quantity, Sentence, Uncheckable
from claims.spans import Span, covers

_SENTENCES_IN_A_BATCH = 128


def analyze(text: str, *, date: datetime.date | None = None, score: bool = True) -> Analysis:
    """Reads one document, written on `date`. Every span points into the text as it was given.

    With `score=False`, check-worthiness stays at 0 and its encoder is not loaded.
    """
    analysis = _read(text, date)
    return score_analyses([analysis])[0] if score else analysis


def analyze_many(
    texts: Iterable[str], *, dates: Iterable[datetime.date | None] = (), score: bool = True
) -> Iterator[Analysis]:
    """The same for each text and its date, in order. Short texts are scored faster together."""
    analyses = map(_read, texts, chain(dates, repeat(None)))
    if not score:
        return analyses
    return chain.from_iterable(map(score_analyses, _batches(analyses)))


def analyze_causes(text: str) -> Analysis:
    """An analysis with its mentions and causal connectives, and without check-worthiness."""
    return _read(text, None, causes=True)


def split_sentences(text: str) -> list[Span]:
    """The sentences of a text in any language."""
    cleaned = clean(text)
    sentences = find_sentences(cleaned.text, detect_language(cleaned.text))
    return [cleaned.original(sentence.span) for sentence in sentences]


def _batches(analyses: Iterable[Analysis]) -> Iterator[list[Analysis]]:
    batch, sentences = [], 0
    for analysis in analyses:
        batch.append(analysis)
        sentences += len(analysis.sentences) or 1
        if sentences >= _SENTENCES_IN_A_BATCH:
            yield batch
            batch, sentences = [], 0
    yield batch


def _read(text: str, date: datetime.date | None, *, causes: bool = False) -> Analysis:
    cleaned = clean(text)
    language = detect_language(cleaned.text)
    by_language: dict[Language, list[Sentence]] = {}
    for sentence in find_sentences(cleaned.text, language):
        by_language.setdefault(sentence.language, []).append(sentence)
    parts = [
        Analysis(found, tuple(sentences))
        if found is Language.OTHER
        else reader(found).read(cleaned.text, [each.span for each in sentences], causes=causes)
        for found, sentences in by_language.items()
    ]
    analysis = _complete(merge(language, parts), cleaned.text, date)
    return move_spans(analysis, cleaned.original) if cleaned.passes else analysis


def _complete(analysis: Analysis, text: str, date: datetime.date | None) -> Analysis:
    quantities = [_quantities(text, sentence) for sentence in analysis.sentences]

    def completed(proposition: Proposition) -> Proposition:
        language = analysis.sentences[proposition.sentence].language
        wording = normalise_quantities(proposition.normalized, language)
        forces = [
            (analysis.operators[bearing.operator].force, bearing.worded)
            for bearing in proposition.bearings
        ]
        asks = proposition.uncheckable in (Uncheckable.QUESTION, Uncheckable.REQUEST)
        nearby = quantities[proposition.sentence]
        return replace(
            proposition,
            normalized=resolve_dates(wording, language, date),
            quantities=tuple(one for one in nearby if covers(proposition.span, one.span[0])),
            priors=uncommitted(len(forces)) if asks else compose_priors(forces),
        )

    return replace(
        analysis,
        sentences=tuple(
            replace(sentence, phrase=sentence.phrase or derive_phrases(sentence.words))
            for sentence in analysis.sentences
        ),
        operators=nest(analysis.operators, analysis.propositions),
        propositions=tuple(map(completed, analysis.propositions)),
        version=f"{shared_version()} {analysis.version}".strip(),
    )


def _quantities(text: str, sentence: Sentence) -> list[Quantity]:
    start, end = sentence.span
    return [
        replace(quantity, span=(start + quantity.span[0], start + quantity.span[1]))
        for quantity in find_quantities(text[start:end], sentence.language)
    ]
