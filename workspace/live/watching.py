"""One query a tick for all of a process's websockets, however many are open."""

import asyncio
from weakref import WeakKeyDictionary

from asgiref.sync import sync_to_async
from django.db import DatabaseError

from workspace.live.models import Stream

_TICK_SECONDS = 0.1


class _Watch:
    def __init__(self) -> None:
        self._waiting: dict[asyncio.Event, tuple[str, int]] = {}
        self._ticking: asyncio.Task[None] | None = None

    async def wait(self, stream: str, number: int) -> None:
        self._waiting[news := asyncio.Event()] = stream, number
        if self._ticking is None or self._ticking.done():
            self._ticking = asyncio.create_task(self._tick())
        try:
            await news.wait()
        finally:
            del self._waiting[news]
            if not self._waiting:
                self._ticking.cancel()
                self._ticking = None

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            waiting = dict(self._waiting)
            last = await sync_to_async(_last_numbers)({stream for stream, _ in waiting.values()})
            for news, (stream, number) in waiting.items():
                if last is None or last.get(stream, 0) > number:
                    news.set()


_WATCHES: WeakKeyDictionary[asyncio.AbstractEventLoop, _Watch] = WeakKeyDictionary()


async def wait_for_news(stream: str, number: int) -> None:
    """Returns once the stream may have gone past the number."""
    await _WATCHES.setdefault(asyncio.get_running_loop(), _Watch()).wait(stream, number)


def _last_numbers(streams: set[str]) -> dict[str, int] | None:
    """None if the database fails. Every socket then meets the failure itself, and closes."""
    try:
        return dict(Stream.objects.filter(name__in=streams).values_list("name", "last"))
    except DatabaseError:
        return None
