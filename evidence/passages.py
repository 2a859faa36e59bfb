"""Cutting documents into passages, and reading them back for the reasoning."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce

from claims.analysis.languages import detect_language
from claims.analysis.types import Language
from claims.models import Document, DocumentVersion
from claims.spans import Span
from evidence import models
from evidence.types import Passage


@dataclass(frozen=True)
class Cut:
    position: int
    span: Span
    language: Language


def cut_passages(text: str, sentences: Sequence[Sequence[int]] | None) -> list[Cut]:
    """The slow half, which needs the parsers and belongs outside a transaction."""
    from claims.analysis.pipeline import split_sentences

    return [
        Cut(position, (start, end), detect_language(text[start:end]))
        for position, (start, end) in enumerate(sentences or split_sentences(text))
        if text[start:end].strip()
    ]


def store_passages(version: DocumentVersion, cuts: Iterable[Cut]) -> None:
    """A sentence that an earlier version also held keeps its id, and so its overrides."""
    stored = models.Passage.objects.filter(document_id=version.document_id)
    earlier: dict[str, deque[models.Passage]] = defaultdict(deque)
    for passage in stored.order_by("-version_id", "position"):
        earlier[passage.text].append(passage)
    kept, added = [], []
    dates = _dates_that_stand(version) if earlier else {}
    for cut in cuts:
        text = version.text[slice(*cut.span)]
        if earlier[text]:
            kept.append(passage := earlier[text].popleft())
            first = dates.get(passage.version_id) and (
                passage.first_dated or dates[passage.version_id]
            )
            passage.first_dated = first if first and first < version.date else None
        else:
            added.append(passage := models.Passage(document_id=version.document_id, text=text))
        passage.version, passage.position, passage.language = version, cut.position, cut.language
        passage.start, passage.end = cut.span
    stored.bulk_update(
        kept, ["version", "position", "language", "start", "end", "first_dated"], batch_size=500
    )
    stored.update(indexed=False)
    stored.bulk_create(added)


def _dates_that_stand(version: DocumentVersion) -> dict[int, str]:
    """The earlier versions' dates. With the same text and another date, the date was corrected."""
    earlier = version.document.versions.exclude(text=version.text)
    return dict(earlier.values_list("id", "date"))


def load_passages(ids: Iterable[int]) -> dict[int, Passage]:
    """Those of the passages that may be cited today."""
    rows = models.Passage.objects.filter(models.CITABLE, id__in=list(ids)).values(
        "id",
        "text",
        "document_id",
        "position",
        "language",
        external_id=F("document__external_id"),
        title=F("version__title"),
        url=F("version__url"),
        date=models.DATE,
        source=F("document__source__name"),
        owner=F("document__source__owner"),
        trust=Coalesce("document__source__trust__trust", "document__source__prior"),
    )
    return {row["id"]: _passage(row) for row in rows}


def _passage(row: Mapping[str, Any]) -> Passage:
    language, source, owner = Language(row["language"]), row["source"] or "", row["owner"] or ""
    return replace(Passage(**row), language=language, source=source, owner=owner)


def last_indexed() -> int:
    """The id up to which a search can find every passage."""
    ids = (
        models.Passage.objects.filter(models.SEARCHABLE).order_by("id").values_list("id", flat=True)
    )
    if first_waiting := ids.filter(indexed=False).first():
        return first_waiting - 1
    return ids.last() or 0


def recheck_standing(documents: QuerySet[Document]) -> None:
    """Call it when the documents stop counting as evidence, or start again."""
    models.Passage.objects.filter(document__in=documents).update(indexed=False)


def treat_as_new(documents: QuerySet[Document]) -> None:
    """Passages that count again have old ids, yet are new to what was checked meanwhile."""
    passages = models.Passage.objects.filter(models.CITABLE, document__in=documents)
    if first := passages.order_by("id").values_list("id", flat=True).first():
        models.Verification.objects.filter(last_passage__gte=first).update(last_passage=first - 1)
