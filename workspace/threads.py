"""The threads that answer requests.

Django would start one for each request, all at once. Each would open a database connection of about
4 MB, read the schema and prepare its statements afresh, and then slow down the others.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext
from django.db import connections

Application = Callable[[Any, Any, Any], Awaitable[None]]

MOST_IDLE = 4
TURNS = 3  # Python runs one thread at a time, so more would only wait for the disk together.
_LONGEST_TURN_SECONDS = 3
_AT_ONCE = ("/healthz", "/readyz", "/api/metrics", "/static/")


def on_kept_threads(application: Application) -> Application:
    """Lends each request a thread, which keeps its connection for the next."""
    idle: list[ThreadPoolExecutor] = []

    async def answer(scope: Any, receive: Any, send: Any) -> None:
        thread = idle.pop() if idle else ThreadPoolExecutor(1, "request")
        try:
            async with ThreadSensitiveContext(executor=thread):
                await application(scope, receive, send)
        finally:
            if len(idle) < MOST_IDLE:
                idle.append(thread)
            else:
                thread.submit(connections.close_all)
                thread.shutdown(wait=False)

    return answer


def in_turns(application: Application) -> Application:
    """Reads go a few at a time, in order. A turn ends when the reply begins, or is overdue."""
    turns = asyncio.Semaphore(TURNS)

    async def answer(scope: Any, receive: Any, send: Any) -> None:
        if not _takes_a_turn(scope):
            return await application(scope, receive, send)
        arrived = time.perf_counter()
        await turns.acquire()
        turn = asyncio.create_task(asyncio.sleep(_LONGEST_TURN_SECONDS))
        turn.add_done_callback(lambda _: turns.release())

        async def reply(message: Any) -> None:
            turn.cancel()
            await send(message)

        try:
            await application(scope | {"waited": time.perf_counter() - arrived}, receive, reply)
        finally:
            turn.cancel()

    return answer


def _takes_a_turn(scope: Any) -> bool:
    """Readers must not wait for the write lock or for someone's upload, nor a probe for them."""
    has_body = any(
        name in (b"content-length", b"transfer-encoding") for name, _ in scope["headers"]
    )
    return scope["method"] == "GET" and not scope["path"].startswith(_AT_ONCE) and not has_body
