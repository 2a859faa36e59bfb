"""Filtering and paging a list from the page's address."""

from typing import Any

from django.core.exceptions import BadRequest
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from rest_framework.serializers import Serializer

from workspace.api.input import OptionalText

PAGE_SIZE = 50


class Search(Serializer[None]):
    q = OptionalText(max_length=200)


def filters_from(request: HttpRequest, shape: type[Serializer[Any]]) -> dict[str, Any]:
    """The page takes the filters that its API call takes."""
    filters = shape(data=request.GET)
    if not filters.is_valid():
        raise BadRequest
    return dict(filters.validated_data)


def page_of(request: HttpRequest, rows: QuerySet[Any]) -> "Page[Any]":
    return Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
