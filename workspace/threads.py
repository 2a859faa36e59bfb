"""The threads that answer requests.

Django would start one for each request, all at once. Each would open a database connection, read
the schema and prepare its statements afresh, and then slow down the others.
"""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from asgiref.sync import ThreadSensitiveContext
from django.db import connections

MOST_IDLE = 4
TURNS = 3  # Python runs one thread at a time, so more would only wait for the disk together.


@dataclass
class Threads:
    longest_turn: float = 1  # In seconds.
    _idle: list[ThreadPoolExecutor] = field(default_factory=list)
    _turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(TURNS))

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """First come, first served. Long work, such as a download, goes on without its turn."""
        await self._turns.acquire()
        turn = asyncio.create_task(asyncio.sleep(self.longest_turn))
        turn.add_done_callback(lambda _: self._turns.release())
        try:
            yield
        finally:
            turn.cancel()

    @asynccontextmanager
    async def borrowed(self) -> AsyncIterator[None]:
        """A thread for all the synchronous work inside. It is kept, with its connection."""
        thread = self._idle.pop() if self._idle else ThreadPoolExecutor(1, "request")
        try:
            async with ThreadSensitiveContext(executor=thread):
                yield
        finally:
            if len(self._idle) < MOST_IDLE:
                self._idle.append(thread)
            else:
                thread.submit(connections.close_all)
                thread.shutdown(wait=False)
