"""The websocket: it tails one stream from the number that the client last saw."""

import asyncio
from contextlib import suppress
from importlib import import_module
from types import SimpleNamespace
from typing import Any, cast
from urllib.parse import urlsplit

from asgiref.sync import sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.db import DatabaseError
from django.http import HttpRequest, QueryDict

from workspace.accounts.models import User
from workspace.accounts.tokens import token_holder
from workspace.live.access import may_listen
from workspace.live.events import events_after
from workspace.live.watching import wait_for_news

_SECONDS_BETWEEN_ACCESS_CHECKS = 3
REFUSED = 4403
_TRY_AGAIN = 1013


class StreamConsumer(AsyncJsonWebsocketConsumer):
    user: User
    tail: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        async def send_if_open(message: Any) -> None:
            with suppress(OSError):  # The page has just been closed, and `disconnect` follows.
                await send(message)

        await super().__call__(scope, receive, send_if_open)

    async def connect(self) -> None:
        after = QueryDict(self.scope["query_string"]).get("after", "0")
        if not (after.isdecimal() and len(after) < 10 and await self._allowed()):
            await self.close(REFUSED)
            return
        await self.accept()
        self.tail = asyncio.create_task(self._tail(int(after)))

    async def receive(self, text_data: str | None = None, **frame: Any) -> None:
        """Clients only listen."""

    async def disconnect(self, code: int) -> None:
        if self.tail:
            self.tail.cancel()

    async def _tail(self, number: int) -> None:
        stream = "{kind}/{pk}".format_map(self.scope["url_route"]["kwargs"])
        clock = asyncio.get_running_loop().time
        try:
            while True:
                until = clock() + _SECONDS_BETWEEN_ACCESS_CHECKS
                while clock() < until:
                    for event in await sync_to_async(events_after)(stream, number, self.user):
                        await self.send_json(event)
                        number = event["number"]
                    with suppress(TimeoutError):
                        await asyncio.wait_for(wait_for_news(stream, number), until - clock())
                if not await self._allowed():
                    await self.close(REFUSED)
                    return
        except DatabaseError:
            await self.close(_TRY_AGAIN)

    @sync_to_async
    def _allowed(self) -> bool:
        user = self._user()
        if user is None:
            return False
        self.user = user
        return may_listen(user, **self.scope["url_route"]["kwargs"])

    def _user(self) -> User | None:
        """Looked up afresh each time, so that signing out or losing access closes the socket."""
        headers = {name.decode(): value.decode("latin-1") for name, value in self.scope["headers"]}
        scheme, _, key = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "token":
            return token_holder(key.strip())
        # A browser sends its cookies whichever page opened the socket.
        origin = headers.get("origin", "")
        if urlsplit(origin).netloc != headers.get("host") and origin != (
            settings.PUBLIC_URL or None
        ):
            return None
        store = import_module(settings.SESSION_ENGINE).SessionStore
        session = store(self.scope["cookies"].get(settings.SESSION_COOKIE_NAME))
        user = get_user(cast(HttpRequest, SimpleNamespace(session=session)))
        return user if isinstance(user, User) else None
