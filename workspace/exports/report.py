"""The case report: a claim's decisions, evidence, graph and audit trail, laid out for paper."""

from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from textwrap import wrap
from typing import Any
from unicodedata import east_asian_width

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils import timezone

from claims.models import Cau
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.queries import audit_entries
from workspace.audit.wording import Line
from workspace.exports.discretion import WITHHELD, Disclosure
from workspace.exports.dossiers import Dossier
from workspace.exports.models import the_publisher
from workspace.exports.trail import DRAFTING, discreet_entries
from workspace.review.case import Case, Exhibit

# The drawing's measures, which templates/exports/report/graph.svg shares.
_ROW = 46
_LEAST_HEIGHT = 130
_PASSAGE_LETTERS = 50
_CLAIM_LETTERS = 22
_CLAIM_LINES = 6


@dataclass(frozen=True)
class Box:
    exhibit: Exhibit
    y: int
    lands_at: int  # Where its arrow meets the claim.
    text: str
    source: str


def case_report(dossier: Dossier, asked: Disclosure, actor: Actor, *, standalone: bool) -> str:
    """A standalone one carries its own style, and needs no server."""
    context = {
        "dossier": dossier,
        "cau": dossier.cau,
        "case": dossier.case,
        "drawing": _drawing(dossier.case),
        "trail": _trail(dossier.cau, asked, actor),
        "asked": asked,
        "publisher": the_publisher(),
        "made_by": actor.username,
        "made_at": timezone.now(),
        "style": Path(str(finders.find("css/report.css"))).read_text("utf-8") if standalone else "",
    }
    return render_to_string("exports/report.html", context)


def _trail(cau: Cau, asked: Disclosure, actor: Actor) -> list[Line] | None:
    """None for those who may not read the log."""
    if not actor.holds(Role.SUPERVISOR):
        return None
    wanted = {"object_type": "cau", "object_id": str(cau.pk), "routine": True}
    entries = list(audit_entries(wanted, actor).exclude(action__in=DRAFTING).order_by("number"))
    return [Line(one) for one in discreet_entries(entries, asked) if one.action != WITHHELD]


def _drawing(case: Case) -> dict[str, Any]:
    """Passages stand in one column, an origin's together, and the claim faces them."""
    exhibits = sorted(case.exhibits, key=lambda one: (one.same_origin_as or one.number, one.number))
    height = max(len(exhibits) * _ROW, _LEAST_HEIGHT)
    top, middle = (height - len(exhibits) * _ROW) // 2 + _ROW // 2, height // 2
    boxes = [
        Box(
            exhibit,
            y := top + row * _ROW,
            middle + (y - middle) * 100 // height,
            _cut(exhibit.passage.text, _PASSAGE_LETTERS),
            _cut(exhibit.passage.source or exhibit.passage.title, _PASSAGE_LETTERS // 2),
        )
        for row, exhibit in enumerate(exhibits)
    ]
    wording = case.cau.normalized
    letters = _CLAIM_LETTERS * len(wording) // sum(map(_width, wording))
    lines = wrap(wording, letters, max_lines=_CLAIM_LINES, placeholder="…")
    return {"boxes": boxes, "height": height, "middle": middle, "claim": lines}


def _cut(text: str, width: int) -> str:
    fitting = sum(used <= width for used in accumulate(map(_width, text[: width + 1])))
    return text if fitting == len(text) else f"{text[:fitting]}…"


def _width(letter: str) -> int:
    return 2 if east_asian_width(letter) in "WF" else 1
