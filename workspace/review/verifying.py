"""Running the models on CAUs, outside transactions, and saving each one as it ends."""

from collections import deque
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import TypeVar

from django.db import transaction
from django.utils import timezone

from claims.caus.building import save_revision
from claims.caus.wording import read_wording
from claims.models import Cau
from evidence import checking
from evidence.passages import last_indexed
from evidence.records import claim_of, store_findings
from evidence.types import Claim
from workspace.audit.log import in_order
from workspace.jobs.run import Run
from workspace.review.changes import settle

_LARGEST_BATCH = 4

Row = TypeVar("Row")


def checking_in_order(caus: Sequence[Cau], run: Run) -> Iterator[int]:
    """Checks them in order, and gives the size of each batch once it is saved."""
    begun: deque[tuple[Sequence[Cau], datetime, int]] = deque()

    def begin(batch: Sequence[Cau]) -> list[Claim]:
        for cau in batch:
            _read_new_wording(cau)
        begun.append((batch, timezone.now(), last_indexed()))
        return [claim_of(cau) for cau in batch]

    for findings in checking.check_in_turn(map(begin, growing_batches(caus))):
        batch, began, last_passage = begun.popleft()
        for cau, found in zip(batch, findings, strict=True):
            with in_order():
                settle(cau, store_findings(cau, found, began, last_passage), run.job)
        yield len(batch)


def growing_batches(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """One alone, so that a verdict shows early, and then several, which is faster."""
    start, size = 0, 1
    while batch := rows[start : start + size]:
        yield batch
        start, size = start + size, min(size * 2, _LARGEST_BATCH)


def _read_new_wording(cau: Cau) -> None:
    if cau.analysis_version:
        return
    read_wording(cau)
    with transaction.atomic():
        stored = Cau.objects.select_for_update().get(pk=cau.pk)
        if stored.revision == cau.revision:
            cau.status, cau.reviewed = stored.status, stored.reviewed
            save_revision(cau)
