"""The desk's assertions, read from the database, and the trust learned from them."""

from collections import defaultdict
from collections.abc import Iterator

from django.db import transaction
from django.db.models import QuerySet

from claims.analysis.types import Role
from claims.models import Cau, Source
from evidence.comparison import Detail, Outcome
from evidence.comparison.copies import likeness
from evidence.models import (
    CITABLE,
    HeldOutTrust,
    Passage,
    SourceTrust,
    StanceEdge,
    StanceOverride,
)
from evidence.trust.jelta import VERSION
from evidence.trust.types import PRIOR_TRUST, Assertion, Learned, Link
from evidence.types import Stance

# A text asserts a statement when its wording commits to it this far, and denies it likewise.
_COMMITTED = 0.85
# Finer steps would write a new snapshot for every CAU on every run.
_PLACES = 2
_BATCH = 1000
_HELD_OUT = ["trust", "affirms", "right", "wrong"]

Pair = tuple[int, int]  # A CAU's id and a source's.


def read_assertions() -> Iterator[Assertion]:
    yield from _direct()
    yield from _indirect()


def read_priors() -> dict[int, float]:
    rows = Source.objects.values_list("id", "prior").exclude(prior=None)
    return {source: prior for source, prior in rows if prior}


def replace_trust(learned: Learned) -> list[int]:
    """Returns the CAUs that have evidence from a source whose trust, for them, has changed.

    It is not one transaction, which on a large desk would hold up every other write for seconds.
    """
    cited = set(_own_edges().values_list("cau", "passages__document__source").iterator())
    before = _trust_in_use(cited)
    overall = [
        SourceTrust(
            source_id=source,
            trust=round(trust.trust, _PLACES),
            low=trust.interval[0],
            high=trust.interval[1],
            claims=trust.claims,
            version=VERSION,
        )
        for source, trust in learned.sources.items()
    ]
    with transaction.atomic():
        SourceTrust.objects.all().delete()
        SourceTrust.objects.bulk_create(overall, _BATCH)
    _replace_held_out(learned)
    after = _trust_in_use(cited)
    return sorted({cau for cau, source in cited if before[cau, source] != after[cau, source]})


def _replace_held_out(learned: Learned) -> None:
    """Only the rows that differ are written, a batch at a time."""
    rows = HeldOutTrust.objects.values_list("id", "cau", "source", *_HELD_OUT)
    stored = {(cau, source): (id, values) for id, cau, source, *values in rows.iterator()}
    changed = []
    for (cau, source), trust in learned.held_out.items():
        earned = learned.earned[cau, source]
        figures = (round(figure, _PLACES + 1) for figure in (earned.right, earned.wrong))
        values = [round(trust, _PLACES), earned.affirms, *figures]
        if stored.pop((cau, source), (0, []))[1] != values:
            fields = dict(zip(_HELD_OUT, values, strict=True))
            changed.append(HeldOutTrust(cau_id=cau, source_id=source, **fields))
    gone = [id for id, _ in stored.values()]
    for at in range(0, len(gone), _BATCH):
        HeldOutTrust.objects.filter(pk__in=gone[at : at + _BATCH]).delete()
    for at in range(0, len(changed), _BATCH):
        HeldOutTrust.objects.bulk_create(
            changed[at : at + _BATCH],
            update_conflicts=True,
            update_fields=_HELD_OUT,
            unique_fields=["cau", "source"],
        )


def _trust_in_use(cited: set[Pair]) -> dict[Pair, float]:
    overall = read_priors() | dict(SourceTrust.objects.values_list("source", "trust"))
    rows = HeldOutTrust.objects.values_list("cau", "source", "trust")
    held_out = {(cau, source): trust for cau, source, trust in rows}
    return {pair: held_out.get(pair, overall.get(pair[1], PRIOR_TRUST)) for pair in cited}


def _direct() -> Iterator[Assertion]:
    """What a checked text says in its own voice. Quoting a claim, or hedging it, stakes nothing."""
    caus = Cau.objects.filter(
        status=Cau.Status.ACTIVE,
        role=Role.CLAIM,
        attribution_weight__gte=_COMMITTED,
        document__source__isnull=False,
    ).exclude(belief_prior__gt=1 - _COMMITTED, belief_prior__lt=_COMMITTED)
    rows = caus.order_by("id").values_list("id", "document__source", "belief_prior")
    return (Assertion(cau, source, belief > 0.5) for cau, source, belief in rows.iterator())


def _own_edges() -> QuerySet[StanceEdge]:
    """The edges from one passage, which alone have an origin and one source."""
    return StanceEdge.objects.filter(origin__isnull=False)


def _indirect() -> Iterator[Assertion]:
    overrides: dict[int, dict[int, str]] = defaultdict(dict)
    for cau, passage, stance in StanceOverride.objects.values_list("cau", "passage", "stance"):
        overrides[cau][passage] = stance
    edges = _own_edges().filter(
        cau__status=Cau.Status.ACTIVE,
        passages__in=Passage.objects.filter(CITABLE, document__source__isnull=False),
    )
    rows = edges.order_by("cau", "rank").values(
        "cau", "cau__normalized", "passages", "passages__text", "passages__document__source",
        "stance", "confidence", "origin", "reading__notes",
    )  # fmt: skip
    for row in rows.iterator():
        override = overrides[row["cau"]].get(row["passages"])
        stance = override or row["stance"]
        if stance in (Stance.SUPPORT, Stance.CONTRADICT):
            link = Link(
                entailment=row["confidence"],
                text_similarity=likeness(row["cau__normalized"], row["passages__text"]),
                entity_similarity=_entity_similarity(row["reading__notes"]),
            )
            yield Assertion(
                claim=row["cau"],
                source=row["passages__document__source"],
                affirms=stance == Stance.SUPPORT,
                link=None if override else link,  # A person's reading needs no model's link.
                origin=row["origin"],
            )


def _entity_similarity(notes: list[dict[str, str]]) -> float:
    """The smoothed share of the claim's compared names that the passage has too."""
    names = [note["kind"] for note in notes if note["kind"].startswith(Detail.NAME)]
    return (sum(kind.endswith(Outcome.AGREES) for kind in names) + 0.5) / (len(names) + 1)
