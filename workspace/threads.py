"""The threads that answer requests. They are kept, and so are their database connections.

Django would start one for each request, whose new connection has to read the schema, and to
prepare every statement, all over again.
"""

from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from asgiref.sync import ThreadSensitiveContext
from django.db import connections

MOST_IDLE = 4

_idle: list[ThreadPoolExecutor] = []


@asynccontextmanager
async def borrowed_thread() -> AsyncIterator[None]:
    """With none idle it starts another, so no page waits behind a download or a blocked write."""
    thread = _idle.pop() if _idle else ThreadPoolExecutor(1, "request")
    try:
        async with ThreadSensitiveContext(executor=thread):
            yield
    finally:
        if len(_idle) < MOST_IDLE:
            _idle.append(thread)
        else:
            thread.submit(connections.close_all)
            thread.shutdown(wait=False)
