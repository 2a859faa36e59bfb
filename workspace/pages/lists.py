"""Filtering and paging a list from the page's address."""

from functools import cached_property
from typing import Any

from django.core.exceptions import BadRequest
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from rest_framework.serializers import Serializer

from workspace.api.input import OptionalText

PAGE_SIZE = 50
COUNTED_AHEAD = 950
_LAST_PAGE = 10**9


class Search(Serializer[None]):
    q = OptionalText(max_length=200)


def filters_from(request: HttpRequest, shape: type[Serializer[Any]]) -> dict[str, Any]:
    """The page takes the filters that its API call takes."""
    filters = shape(data=request.GET)
    if not filters.is_valid():
        raise BadRequest
    return dict(filters.validated_data)


class Pages(Paginator):
    """It counts only a little past the page that is wanted, since a count reads every row."""

    def __init__(self, rows: QuerySet[Any], number: int) -> None:
        super().__init__(rows, PAGE_SIZE)
        self._most = number * PAGE_SIZE + COUNTED_AHEAD
        self._counted = rows.values("pk")[: self._most + 1].count()

    @cached_property
    def count(self) -> int:
        return min(self._counted, self._most)

    @property
    def total(self) -> str:
        return f"{self.count}+" if self._counted > self._most else str(self.count)


def page_of(request: HttpRequest, rows: QuerySet[Any]) -> "Page[Any]":
    try:
        number = min(max(int(request.GET.get("page", "")), 1), _LAST_PAGE)
    except ValueError:
        number = 1
    return Pages(rows, number).get_page(number)
