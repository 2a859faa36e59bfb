"""Each CAU's place in the queue, stored, since working out 100,000 for a page takes a second.

Triggers mark a CAU as stale when anything that its place depends on is written. Its slot is worked
out again before the action commits or, for a write outside one, before the queue is next read.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from django.db import connection, transaction
from django.db.models import Case, F, Model, OuterRef, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce

from claims.models import Cau
from claims.triggers import Trigger, install, remove
from evidence.models import Snapshot, Verification
from workspace.audit.log import in_order
from workspace.decisions.models import Coverage, Decision, Status
from workspace.queue.models import UNDECIDED, Slot, Stale
from workspace.spread.models import Harm, Outlook
from workspace.spread.risk import RELATIVE_RISK

SENT_BACK = [Status.RETURNED, Status.REOPENED]

_BATCH = 2000
_FIELDS = ["status", "language", "stage", "verdict", "need"]
_ITS_CAU = "SELECT {row}.cau_id"
# The columns that `with_places` reads, and the CAUs that a row of each table bears on.
WATCHED: dict[type[Model], tuple[str, str]] = {
    Cau: (
        "status, language, role, checkworthiness, revision, said_in_id",
        "SELECT {row}.id UNION SELECT coalesce({row}.said_in_id, {row}.id)",
    ),
    Verification: ("snapshot_id, cau_revision", _ITS_CAU),
    Snapshot: ("verdict, belief, truth", _ITS_CAU),
    Outlook: ("relative_reach", _ITS_CAU),
    Harm: ("weight", _ITS_CAU),
    Coverage: ("cau_id, decision_id", _ITS_CAU),
    Decision: (
        "status",
        f"SELECT cau_id FROM {Coverage._meta.db_table} WHERE decision_id = {{row}}.id",
    ),
}


def with_places(caus: QuerySet[Cau]) -> QuerySet[Any]:
    """What came back is first, then the undecided, then the rest, each by risk."""
    decisions = Decision.objects.filter(caus=OuterRef("pk")).order_by("-id")
    status = decisions.exclude(status__in=[Status.DRAFT, Status.SUPERSEDED]).values("status")[:1]
    urgency = Case(
        When(stage__in=SENT_BACK, then=6.0), When(stage=UNDECIDED, then=3.0), default=0.0
    )
    # Risk has no ceiling. This keeps its order and stays below 1, so that stages never mix.
    worth = 1.0 - 1.0 / (1.0 + RELATIVE_RISK)
    return caus.annotate(
        stage=Coalesce(Subquery(status), Value(UNDECIDED)),
        verdict=Coalesce(F("verification__snapshot__verdict"), Value("")),
    ).annotate(need=urgency + worth)


def require_fresh_slots() -> None:
    if Stale.objects.exists():
        with in_order():
            refresh_slots()


def refresh_slots(**signal: Any) -> None:
    """Call it `in_order`."""
    while stale := dict(Stale.objects.order_by("id").values_list("id", "cau")[:_BATCH]):
        rows = with_places(Cau.objects.filter(pk__in=set(stale.values()))).values("pk", *_FIELDS)
        slots = [Slot(**row) for row in rows]
        Slot.objects.bulk_create(
            slots, update_conflicts=True, update_fields=_FIELDS, unique_fields=["cau"]
        )
        Stale.objects.filter(pk__in=stale).delete()


def stop_watching(plan: Sequence[object], **signal: Any) -> None:
    """Neither database will alter a table that a trigger depends on."""
    if plan:
        remove(_triggers())


@transaction.atomic
def start_watching(**signal: Any) -> None:
    tables = {Stale._meta.db_table, *(model._meta.db_table for model in WATCHED)}
    if tables <= set(connection.introspection.table_names()) and install(_triggers()):
        with connection.cursor() as cursor:
            cursor.execute(_marking(f"SELECT id FROM {Cau._meta.db_table}"))
        refresh_slots()


def _triggers() -> Iterator[Trigger]:
    for model, (columns, caus) in WATCHED.items():
        table, old, new = model._meta.db_table, caus.format(row="OLD"), caus.format(row="NEW")
        name = f"stale_after_{model._meta.model_name}"
        yield Trigger(f"{name}_add", f"INSERT ON {table}", _marking(new))
        yield Trigger(
            f"{name}_edit", f"UPDATE OF {columns} ON {table}", _marking(f"{old} UNION {new}")
        )
        yield Trigger(f"{name}_drop", f"DELETE ON {table}", _marking(old))


def _marking(caus: str) -> str:
    return f"INSERT INTO {Stale._meta.db_table} (cau) {caus};"
