"""Template filters, built into every template."""

import json
from datetime import datetime, timedelta

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.timesince import timesince

from workspace.decisions.models import Decision, Opinion
from workspace.decisions.queries import docket_of
from workspace.pages.vocabulary import TERMS
from workspace.review.models import Report
from workspace.review.queries import current_snapshot

register = template.Library()
register.filter("snapshot", current_snapshot)
register.filter("docket", docket_of)
register.filter("is_open_to", Report.is_open_to)


@register.filter
def as_json(value: object) -> str:
    """For a data attribute, where the template escapes it."""
    return json.dumps(value, ensure_ascii=False)


@register.filter
def moment(time: datetime | str) -> str:
    """In the reader's time zone."""
    local = timezone.localtime(datetime.fromisoformat(time) if isinstance(time, str) else time)
    return format_html(
        '<time datetime="{0}" title="{0}">{1}</time>',
        local.isoformat(timespec="seconds"),
        f"{local:%Y-%m-%d %H:%M}",
    )


@register.filter
def term(value: str) -> str:
    return str(TERMS.get(value, value))


@register.filter
def badge(value: str) -> str:
    """A verdict or a stance, in its colour, with its symbol and its name."""
    return format_html('<span class="badge" data-tone="{}">{}</span>', value, term(value))


@register.filter
def rating(given: Decision | Opinion) -> str:
    """The desk's own name for it, in the colour of its verdict."""
    return format_html(
        '<span class="badge" data-tone="{}">{}</span>', given.verdict or "NOT_CHECKABLE", given
    )


@register.filter
def terms(text: str) -> str:
    """A note such as "SUPPORTED → NEI", in the reader's words."""
    return " ".join(term(word) if word.isupper() else word for word in text.split(" "))


@register.filter
def duration(hours: float) -> str:
    now = timezone.now()
    return timesince(now - timedelta(hours=hours), now)


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}"


@register.filter
def points(change: float) -> str:
    return f"{round(change * 100):+d}".replace("-", "−") if round(change * 100) else "0"


@register.filter
def when(iso: str) -> str:
    """A document's date, as finely as it is known."""
    return iso[:16].replace("T", " ")


@register.filter
def web_address(url: str) -> str:
    """The address if it is safe to link to. An imported file could hold `javascript:`."""
    return url if url.lower().startswith(("http://", "https://")) else ""
