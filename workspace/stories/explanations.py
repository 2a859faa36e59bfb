"""An event's ten dimensions as they stand: the machine's statements under people's work."""

from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from causal.narratives.types import Basis, Dimension, Voice
from claims.analysis.types import LinkKind
from claims.models import DocumentVersion
from claims.spans import Span, Spans, shifted
from workspace.review.words import GAP
from workspace.stories.models import Correction, EventMention, Judgement, Link

SIDES = ("antecedent", "consequent", "general_antecedent", "general_consequent")
_NOT_TOLD = ("dimension", "ends", "span")
NAMES = {
    Dimension.CAUSE: _("What caused or enabled it"),
    Dimension.MOTIVE: _("What feeling or aim drove it"),
    Dimension.PLACE_BEFORE: _("Where someone or something was"),
    Dimension.POSSESSION_BEFORE: _("What someone had"),
    Dimension.ATTRIBUTE_BEFORE: _("What else was so"),
    Dimension.EFFECT: _("What it caused or enabled"),
    Dimension.FEELING_AFTER: _("What feeling it caused"),
    Dimension.PLACE_AFTER: _("Where someone or something is now"),
    Dimension.POSSESSION_AFTER: _("What someone has now"),
    Dimension.ATTRIBUTE_AFTER: _("What else is so now"),
}


@dataclass(frozen=True)
class Told:
    """One statement. An analyst's has an id and an author, and the machine's a basis and a rule."""

    antecedent: str
    consequent: str
    general_antecedent: str
    general_consequent: str
    span: Spans
    quote: str
    version: int  # The number of the version that `span` points into.
    asserted: bool = True
    basis: str | None = None
    rule: str | None = None
    id: int | None = None
    by: str | None = None
    replaces: bool = False


@dataclass
class Explanation:
    dimension: Dimension
    statements: list[Told] = field(default_factory=list)
    # The machine's, where an analyst's statement has taken their place.
    replaced: list[Told] = field(default_factory=list)

    @property
    def name(self) -> str:
        return str(NAMES[self.dimension])


def mentions_of(event: EventMention) -> QuerySet[EventMention]:
    return EventMention.objects.filter(Q(pk=event.node) | Q(same_as=event.node))


def explanations_of(event: EventMention) -> list[Explanation]:
    explanations = {dimension: Explanation(dimension) for dimension in Dimension}
    for statement in _from_the_machine(event):
        told = _told(statement, event.version)
        explanations[statement["dimension"]].statements.append(told)
    corrections = Correction.objects.filter(event__in=mentions_of(event)).order_by("id")
    theirs = list(corrections.select_related("by", "version"))
    for dimension in {each.dimension for each in theirs if each.replaces}:
        explanation = explanations[Dimension(dimension)]
        explanation.statements, explanation.replaced = [], explanation.statements
    for each in theirs:
        fields = {name: getattr(each, name) for name in (*SIDES, "span", "id", "replaces")}
        told = _told(fields | {"by": each.by.username}, each.version)
        explanations[Dimension(each.dimension)].statements.append(told)
    return list(explanations.values())


def _from_the_machine(event: EventMention) -> list[dict[str, Any]]:
    """Less those from a link that was rejected, and with one for each that was confirmed."""
    mentions = mentions_of(event)
    judged = Link.objects.filter(Q(cause__in=mentions) | Q(effect__in=mentions)).filter(
        version=event.version_id, judgement__isnull=False
    )
    statements = list(event.statements)
    for link in judged.select_related("judgement", "cause", "effect").order_by("rank"):
        others = [each for each in statements if not _is_from(each, link, event)]
        if link.status == Judgement.Status.REJECTED:
            statements = others
        elif link.status == Judgement.Status.CONFIRMED and others == statements:
            statements += _from_link(link, event)
    return statements


def _is_from(statement: dict[str, Any], link: Link, event: EventMention) -> bool:
    ends = statement["ends"]
    if ends == [link.cause.span, link.effect.span]:
        return True
    # An inferred link is copied to every mention of its events, and only one copy is listed.
    other = link.effect if link.cause.node == event.node else link.cause
    spans = mentions_of(other).values_list("span", flat=True)
    return statement["basis"] == Basis.INFERRED and any(span in ends for span in spans)


def _from_link(link: Link, event: EventMention) -> list[dict[str, Any]]:
    is_before = link.effect.node == event.node
    if link.voice == Voice.DENIED or link.kind == LinkKind.PURPOSE:
        return []
    return [
        {
            "dimension": Dimension.CAUSE if is_before else Dimension.EFFECT,
            "antecedent": link.cause.wording,
            "consequent": link.effect.wording,
            **{f"general_{side}": words for side, words in link.rule.items()},
            "span": sorted(link.cause_span + link.effect_span),
            "basis": Basis.STATED if link.is_stated else Basis.INFERRED,
            "asserted": link.voice == Voice.ASSERTED,
            "rule": link.model_version,
            "ends": [link.cause.span, link.effect.span],
        }
    ]


def _told(fields: dict[str, Any], version: DocumentVersion) -> Told:
    span = joined(shifted(fields["span"], 0), version.text)
    known = {name: value for name, value in fields.items() if name not in _NOT_TOLD}
    quote = GAP.join(version.text[start:end] for start, end in span)
    return Told(**known, span=span, quote=quote, version=version.number)


def joined(spans: Spans, text: str) -> Spans:
    """In order, with those that touch or have only space between them made one."""
    runs: list[Span] = []
    for start, end in sorted(spans):
        if runs and not text[runs[-1][1] : start].strip():
            first, last = runs.pop()
            start, end = first, max(last, end)
        runs.append((start, end))
    return tuple(runs)
