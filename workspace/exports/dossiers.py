"""Claims with all that may leave the desk about them, a batch in a fixed number of queries.

What must stay behind is taken out here, in memory, so that no format can let it through.
"""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass
from typing import Any

from django.db.models import Count, Prefetch, QuerySet

from claims.models import Cau
from evidence.models import Snapshot
from evidence.rationale import find_rationale
from evidence.records import graph_of
from evidence.subgraph import without_documents
from evidence.verdict import assess
from workspace.batches import in_batches
from workspace.decisions.models import Coverage, Decision, Opinion, Status
from workspace.exports.discretion import Disclosure, Discretion
from workspace.review.case import Case
from workspace.review.queries import current_snapshot
from workspace.team.models import Comment

_BATCH = 100
_OPINIONS = Opinion.objects.exclude(given_at=None).select_related("reviewer").order_by("id")
_COVERAGE = (
    Coverage.objects.exclude(decision__status=Status.DRAFT)
    .select_related("decision__analyst", "decision__signed_by", "decision__publication")
    .prefetch_related("decision__steps", Prefetch("decision__opinions", _OPINIONS))
    .annotate(claims=Count("decision__coverage"))
    .order_by("decision")
)


@dataclass(frozen=True)
class Dossier:
    cau: Cau
    case: Case
    coverage: list[Any]  # Oldest first, with no draft. Each counts its decision's `claims`.
    tags: list[str]
    comments: list[Comment]

    @property
    def standing(self) -> Any:
        """The coverage of the latest decision that has not been superseded, if there is one."""
        live = (each for each in self.coverage[::-1] if each.decision.status != Status.SUPERSEDED)
        return next(live, None)


def dossiers(caus: QuerySet[Cau], asked: Disclosure) -> Iterator[list[Dossier]]:
    loaded = (
        caus.defer(None)
        .select_related("document__source", "verification__snapshot", "assignment__user")
        .prefetch_related(None)
        .prefetch_related("version", "tags", "overrides", "attachments", "reports_gathered")
        .prefetch_related(
            Prefetch("coverage", _COVERAGE),
            Prefetch("comments", Comment.objects.select_related("author").order_by("id")),
        )
    )
    for batch in in_batches(loaded, _BATCH):
        discretion = Discretion(asked, [cau.pk for cau in batch])
        yield [_dossier(cau, discretion) for cau in batch]


def _dossier(cau: Cau, discretion: Discretion) -> Dossier:
    for override in cau.overrides.all():
        override.reason = discretion.note(override.reason, cau.pk)
    coverage = list(cau.coverage.all())
    for each in coverage:
        _clear_decision(each.decision, cau.pk, discretion)
        for basis in (each.basis, *each.later_bases):
            _clear_basis(basis, cau.pk, discretion)
    comments = list(cau.comments.all()) if discretion.asked.comments else []
    for comment in comments:
        comment.text = discretion.comment(comment.text, cau.pk)
    snapshot = current_snapshot(cau)
    if snapshot and cau.pk in discretion.guarded:
        snapshot = _on_the_record(snapshot, discretion.documents)
    tags = [tag.name for tag in cau.tags.all() if not discretion.betrays(tag.name)]
    return Dossier(cau, Case(cau, snapshot), coverage, tags, comments)


def _clear_decision(decision: Decision, cau: int, discretion: Discretion) -> None:
    decision.reason = discretion.note(decision.reason, cau)
    if not hasattr(decision, "publication"):
        decision.public_note = discretion.note(decision.public_note, cau)
    for step in decision.steps.all():
        step.note = discretion.note(step.note, cau)
    for opinion in decision.opinions.all():
        opinion.reason = discretion.note(opinion.reason, cau)


def _clear_basis(basis: dict[str, Any], cau: int, discretion: Discretion) -> None:
    passages = [each for each in basis["passages"] if each["document"] not in discretion.documents]
    if len(passages) < len(basis["passages"]):
        basis |= {"passages": passages, "verdict": None, "belief": None}
    for passage in passages:
        passage["reason"] = discretion.note(passage["reason"], cau)
    for search in basis["searches"]:
        search["query"] = discretion.note(search["query"], cau)


def _on_the_record(snapshot: Snapshot, off_record: Collection[int]) -> Snapshot:
    """The state that the rest of the evidence gives. The true one would tell what was said."""
    whole = graph_of(snapshot)
    graph = without_documents(whole, off_record)
    if graph.findings.passages == whole.findings.passages:
        return snapshot
    assessment = assess(graph)
    return Snapshot(
        pk=snapshot.pk,
        verdict=assessment.verdict,
        probabilities=dict(assessment.probabilities),
        **asdict(assessment.state),
        rationale=list(find_rationale(graph)),
        inputs=asdict(graph),
        version=assessment.version,
        as_of=snapshot.as_of,
    )
