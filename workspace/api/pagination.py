import re
from collections.abc import Callable, Sequence
from typing import Any

from django.db.models import QuerySet
from rest_framework.exceptions import NotFound
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer


class Pages(CursorPagination):
    """In the order of creation, so a client that follows `next` misses nothing."""

    ordering = "pk"
    page_size = 100
    page_size_query_param = "limit"
    max_page_size = 500

    def decode_cursor(self, request: Request) -> Cursor | None:
        cursor = super().decode_cursor(request)
        if cursor and not re.fullmatch("[0-9]{0,18}", str(cursor.position or "")):
            raise NotFound(self.invalid_cursor_message)
        return cursor


def paged(
    view: Any,
    rows: QuerySet[Any, Any],
    shape: type[Serializer[Any]],
    complete: Callable[[Sequence[Any]], object] = list,
) -> Response:
    """The page that was asked for. `complete` adds what is fetched for all its rows at once."""
    page = shape(complete(view.paginate_queryset(rows)), many=True)
    return view.get_paginated_response(page.data)
