from typing import Any

from django import template
from django.utils.html import escape
from django.utils.safestring import mark_safe

from causal.narratives.types import SLOT
from claims.models import Cau, Document
from workspace.accounts.models import User
from workspace.pages.marking import Run, mark
from workspace.stories import queries
from workspace.stories.models import Link

register = template.Library()

_OTHERS_SHOWN = 4


@register.filter
def slots(rule: str) -> str:
    """A general rule, with its slots set off from its words."""
    return mark_safe(SLOT.sub(r'<var class="slot">\g<0></var>', escape(rule)))


@register.filter
def marked_sentences(link: Link) -> list[list[Run[str]]]:
    cues = [span for operator in link.operators for span in operator["cue"]]
    marks = [
        (cues, "cue"),
        (link.connective, "connective"),
        (link.cause_span, "cause"),
        (link.effect_span, "effect"),
    ]
    return [mark(link.version.text, marks, sentence) for sentence in link.sentences]


@register.simple_tag
def link_count(document: Document) -> int:
    return queries.listed_links(document, inferred=False).count()


@register.simple_tag
def narratives_of(cau: Cau, user: User) -> list[dict[str, Any]]:
    """Each narrative that the claim is in, with what other documents' instances have come to."""
    ids = queries.narrative_ids(cau)
    told = queries.recurring().filter(pk__in=ids) if ids else []
    if not told:
        return []
    found = []
    for summary in queries.summaries(told, user):
        others = queries.instances().filter(narrative=summary.narrative.pk)
        earliest = others.exclude(document=cau.document_id).order_by("date", "id")
        found.append(
            {
                "summary": summary,
                "debunks": [each for each in summary.debunks if each.link.document != cau.document],
                "others": queries.with_claims(queries.shown(earliest)[:_OTHERS_SHOWN], user),
            }
        )
    return found
