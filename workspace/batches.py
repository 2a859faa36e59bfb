from collections.abc import Iterator
from typing import TypeVar

from django.db.models import Model, QuerySet

ModelT = TypeVar("ModelT", bound=Model)


def in_batches(rows: QuerySet[ModelT], size: int) -> Iterator[list[ModelT]]:
    """Oldest first. No cursor stays open, so a slow reader holds nothing up."""
    remaining = rows = rows.order_by("pk")
    while batch := list(remaining[:size]):
        remaining = rows.filter(pk__gt=batch[-1].pk)
        yield batch
