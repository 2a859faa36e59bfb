from rest_framework.pagination import CursorPagination


class Pages(CursorPagination):
    """In the order of creation, so a client that follows `next` misses nothing."""

    ordering = "pk"
    page_size = 100
    page_size_query_param = "limit"
    max_page_size = 500
