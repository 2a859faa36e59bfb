"""Making a document's CAUs, or bringing the ones it has up to date."""

from collections import defaultdict
from dataclasses import asdict
from typing import Any

from claims.analysis.types import Analysis, Proposition, Sentence
from claims.caus.operators import CauOperator, operators_of, set_operators
from claims.models import Cau, DocumentVersion
from claims.spans import Spans, overlap, shifted, size

# The share of their words that two spans need in common to be the same claim.
_SAME_CLAIM = 0.5


def store_caus(version: DocumentVersion, analysis: Analysis) -> None:
    """Call it in a transaction. Questions, opinions and greetings make no CAU."""
    earlier = list(
        Cau.objects.select_for_update(of=["self"])
        .filter(document_id=version.document_id)
        .order_by("id")
        .prefetch_related("version")
    )
    checkable = {n: p for n, p in enumerate(analysis.propositions) if p.uncheckable is None}
    matches = _match(earlier, checkable, version.text, analysis)
    caus = {}
    # What was said comes before the saying, because it is the one that leads.
    for number in sorted(checkable, key=lambda n: _reading_order(checkable[n])):
        cau = caus[number] = matches.get(number) or Cau(document_id=version.document_id)
        _update(cau, version, analysis, checkable[number])
    said_in = {said: caus[n] for n, saying in checkable.items() for said in saying.reports}
    for number, cau in caus.items():
        cau.said_in = said_in.get(number)
    Cau.objects.bulk_update(caus.values(), ["said_in"], batch_size=500)
    matched = {cau.pk for cau in caus.values()}
    for cau in earlier:
        if cau.pk not in matched:
            _carry_or_supersede(cau, version)


def save_revision(cau: Cau) -> None:
    """Saves the CAU, and keeps how it reads at this revision."""
    cau.save()
    cau.revisions.update_or_create(
        number=cau.revision, defaults={"normalized": cau.normalized, "operators": cau.operators}
    )


def structure_of(sentence: Sentence) -> dict[str, Any]:
    return {
        "span": sentence.span,
        "clauses": [clause.span for clause in sentence.clauses],
        "edges": [asdict(edge) for edge in sentence.edges],
    }


def _reading_order(proposition: Proposition) -> tuple[int, bool, Spans]:
    return proposition.sentence, bool(proposition.reports), proposition.span


def _match(
    earlier: list[Cau], propositions: dict[int, Proposition], text: str, analysis: Analysis
) -> dict[int, Cau]:
    """Pairs them by their span within the sentence, which a new version may have moved."""
    by_sentence = defaultdict(list)
    for cau in earlier:
        by_sentence[cau.sentence_text].append(cau)
    pairs = []
    for number, proposition in propositions.items():
        start, end = analysis.sentences[proposition.sentence].span
        for cau in by_sentence[text[start:end]]:
            moved_by = start - cau.sentence["span"][0]
            span = shifted(cau.span, moved_by)
            common = overlap(span, proposition.span)
            share = common / (size(span) + size(proposition.span) - common)
            if share >= _SAME_CLAIM:
                reworded = cau.normalized != proposition.normalized
                pairs.append(((-share, reworded, abs(moved_by), cau.pk), number, cau))
    matches: dict[int, Cau] = {}
    taken = set()
    for _, number, cau in sorted(pairs, key=lambda pair: pair[:2]):
        if number not in matches and cau.pk not in taken:
            matches[number] = cau
            taken.add(cau.pk)
    return matches


def _update(cau: Cau, version: DocumentVersion, analysis: Analysis, found: Proposition) -> None:
    sentence = analysis.sentences[found.sentence]
    if cau.status == Cau.Status.SUPERSEDED:
        cau.status = Cau.Status.ACTIVE
    if cau.edited:
        _move(cau, version, sentence.span[0])
        return
    before = _meaning(cau) if cau.pk else None
    cau.version, cau.span, cau.sentence = version, found.span, structure_of(sentence)
    cau.normalized, cau.role, cau.language = found.normalized, found.role, sentence.language
    cau.checkworthiness, cau.analysis_version = found.checkworthiness, analysis.version
    operators = [
        CauOperator.found(analysis.operators[bearing.operator], version.text, worded=bearing.worded)
        for bearing in found.bearings
    ]
    set_operators(cau, operators)
    if before not in (None, _meaning(cau)):
        cau.revision += 1
    save_revision(cau)


def _meaning(cau: Cau) -> tuple[object, ...]:
    return cau.normalized, [(operator.force, operator.worded) for operator in operators_of(cau)]


def _carry_or_supersede(cau: Cau, version: DocumentVersion) -> None:
    """A CAU that people have worked on stands for as long as its sentence does."""
    same_version = cau.version_id == version.pk
    start = cau.sentence["span"][0] if same_version else version.text.find(cau.sentence_text)
    if start >= 0 and (cau.edited or cau.reviewed):
        _move(cau, version, start)
    elif cau.status == Cau.Status.ACTIVE:
        cau.status = Cau.Status.SUPERSEDED
        cau.save()


def _move(cau: Cau, version: DocumentVersion, sentence_start: int) -> None:
    by = sentence_start - cau.sentence["span"][0]
    cau.version, cau.span = version, shifted(cau.span, by)
    cau.sentence = cau.sentence | {
        "span": shifted([cau.sentence["span"]], by)[0],
        "clauses": [shifted(clause, by) for clause in cau.sentence["clauses"]],
    }
    set_operators(cau, [operator.moved(by) for operator in operators_of(cau)])
    cau.save()
