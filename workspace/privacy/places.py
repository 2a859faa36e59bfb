"""Every place that holds what people typed or imported, and what each becomes under a mask."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.db.models import Model, QuerySet
from django.utils.translation import gettext_lazy as _

from claims.models import Alias, Cau, CauRevision, Document, DocumentVersion, FactCheck, Source
from evidence.models import Passage, Snapshot, StanceEdge, StanceOverride
from workspace.accounts.models import ApiToken
from workspace.audit.models import AuditEntry
from workspace.audit.wording import CODED_FIELDS, UNLABELLED
from workspace.connectors.models import AllowedHost, Connector, Feed, Lookup
from workspace.decisions.models import Coverage, Decision, Opinion, Publication, Step
from workspace.exports.models import Publisher
from workspace.jobs.models import Job
from workspace.privacy.masking import BLOT, Mask
from workspace.queue.models import SavedView, Tag
from workspace.review.models import Report
from workspace.spread.models import Scenario, Series
from workspace.stories.explanations import SIDES
from workspace.stories.models import Correction, EventMention, Link
from workspace.team.models import Comment

Edit = Callable[[str], str]
Treatment = Callable[[Any, Edit], Any]


@dataclass(frozen=True)
class Change:
    model: type[Model]
    pk: int
    fields: dict[str, Any]  # The new values.


def text(value: str, edit: Edit) -> str:
    return edit(value)


def inside(is_text: Callable[[str], bool]) -> Treatment:
    """Edits the strings of a JSON value whose nearest key `is_text`. No key is ever changed."""

    def treat(value: Any, edit: Edit, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: treat(each, edit, name) for name, each in value.items()}
        if isinstance(value, list):
            return [treat(each, edit, key) for each in value]
        return edit(value) if isinstance(value, str) and is_text(key) else value

    return treat


def under(*keys: str) -> Treatment:
    return inside(lambda key: key in keys)


def _file_name(stored: str, edit: Edit) -> str:
    """One blot for the whole name, because many could pass the file system's limit."""
    path = PurePosixPath(stored)
    return stored if edit(path.name) == path.name else str(path.with_name(BLOT + edit(path.suffix)))


def _queue_query(query: str, edit: Edit) -> str:
    filters = dict(parse_qsl(query))
    edited = under("q", "tag")(filters, edit)
    return query if edited == filters else urlencode(edited)


_OPERATORS = under("words", "speaker")
_IN_EVIDENCE = ("text", "title", "url", "source", "words", "speaker")
# The program reads other JSON back, so there the keys that hold text are named. The log is only
# ever shown, so there a field that nobody thought of is safer taken for text.
_LOGGED = inside(lambda key: key not in CODED_FIELDS)

# Versions come first: they teach the mask the excerpts that were cut from them.
PLACES: dict[type[Model], Mapping[str, Treatment]] = {
    DocumentVersion: dict.fromkeys(["title", "text", "author", "source_name", "url"], text),
    Document: {"retraction_reason": text},
    Passage: {"text": text},
    Source: dict.fromkeys(["name", "owner", "prior_reason", "block_reason"], text),
    Alias: {"name": text},
    FactCheck: dict.fromkeys(["claim", "rating", "url", "title", "publisher", "claimant"], text),
    Cau: {"normalized": text, "operators": _OPERATORS},
    CauRevision: {"normalized": text, "operators": _OPERATORS},
    StanceEdge: {"reading": _OPERATORS},
    StanceOverride: {"reason": text},
    Snapshot: {"inputs": under(*_IN_EVIDENCE, "owner")},
    Decision: {"reason": text, "public_note": text, "write_up": text},
    Coverage: dict.fromkeys(
        ["basis", "later_bases"], under(*_IN_EVIDENCE, "wording", "reason", "query", "error")
    ),
    Step: {"note": text},
    Opinion: {"reason": text},
    Publication: {"url": text, "write_up": text},
    Report: {"who": text, "file": _file_name},
    Comment: {"text": text},
    Tag: {"name": text},
    SavedView: {"name": text, "query": _queue_query},
    Job: {
        "arguments": under("query", "url"),
        "checkpoint": under("file", "reason", "collection", "taken", "detail"),
        "error": text,
    },
    EventMention: {"wording": text, "statements": under(*SIDES)},
    Link: {
        "wording": text,
        "operators": _OPERATORS,
        "rule": under(*SIDES),
        "gist": under(*SIDES),
    },
    Correction: dict.fromkeys(SIDES, text),
    Series: {"text": text},
    Scenario: {"name": text},
    Connector: {"address": text, "contact": text},
    AllowedHost: {"name": text},
    Feed: {"url": text, "title": text, "detail": text},
    Lookup: {"queries": inside(lambda key: True), "detail": text},
    Publisher: {"name": text, "url": text},
    ApiToken: {"name": text},
    AuditEntry: {"label": text, "before": _LOGGED, "after": _LOGGED, "reason": text},
}

GROUPS: dict[str, tuple[object, list[type[Model]]]] = {
    "documents": (_("Documents and their versions"), [DocumentVersion, Document]),
    "passages": (_("Passages"), [Passage]),
    "sources": (_("Sources"), [Source, Alias]),
    "fact_checks": (_("Published fact-checks"), [FactCheck]),
    "claims": (_("Claims and their revisions"), [Cau, CauRevision]),
    "evidence": (_("Stances and past verdicts"), [StanceEdge, StanceOverride, Snapshot]),
    "decisions": (_("Decisions and second opinions"), [Decision, Coverage, Step, Opinion]),
    "publications": (_("Publications"), [Publication, Publisher]),
    "reports": (_("Reports"), [Report]),
    "comments": (_("Comments"), [Comment]),
    "labels": (_("Tags, saved views and tokens' names"), [Tag, SavedView, ApiToken]),
    "stories": (_("Events and narratives"), [EventMention, Link, Correction]),
    "spread": (_("Observed posts and scenarios' names"), [Series, Scenario]),
    "connectors": (
        _("Connectors, feeds and what they were asked"),
        [Connector, AllowedHost, Feed, Lookup],
    ),
    "jobs": (_("Searches and other jobs"), [Job]),
    "audit": (_("Audit entries"), [AuditEntry]),
}


def changes_in(
    rows: QuerySet[Any], columns: Mapping[str, Treatment], edit: Edit
) -> Iterator[Change]:
    """Reads every row, since no database can search JSON, case and Hangul's forms alike."""
    for row in rows.order_by("pk").values("pk", *columns).iterator(chunk_size=200):
        treated = {name: treat(row[name], edit) for name, treat in columns.items()}
        if fields := {name: value for name, value in treated.items() if value != row[name]}:
            yield Change(rows.model, row["pk"], fields)


def changes_under(mask: Mask) -> list[Change]:
    changes: list[Change] = []
    for model, columns in PLACES.items():
        rows = model._default_manager.all()
        if model is AuditEntry:
            changes += changes_in(
                rows.filter(object_type__in=UNLABELLED), _but_label(columns), mask
            )
            rows = rows.exclude(object_type__in=UNLABELLED)
        changes += changes_in(rows, columns, mask)
        if model is DocumentVersion:
            _learn_excerpts(changes, mask)
    return changes


def ids_under(mask: Mask) -> list[int]:
    """The documents whose collection or imported id holds the words.

    These stay. They are how an import knows that it has the document, and so does not bring the
    whole of it back.
    """
    columns = {"collection": text, "external_id": text}
    return [change.pk for change in changes_in(Document.objects.all(), columns, mask)]


def _but_label(columns: Mapping[str, Treatment]) -> dict[str, Treatment]:
    return {name: treat for name, treat in columns.items() if name != "label"}


def _learn_excerpts(versions: list[Change], mask: Mask) -> None:
    """A passage can end in the middle of an address, and an untitled document's label anywhere."""
    for change in versions:
        if masked := change.fields.get("text"):
            version = DocumentVersion.objects.get(pk=change.pk)
            for excerpt, start, end in version.passages.values_list("text", "start", "end"):
                mask.learn(excerpt, masked[start:end])
            if not version.title:
                label = str(Document(latest=version))
                mask.learn(label, masked[: len(label)])
