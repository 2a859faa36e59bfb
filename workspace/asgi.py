"""The web process: pages and API over HTTP, and event streams over websockets."""

import gc
import os
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.http import JsonResponse
from django.urls import re_path

from claims.analysis.languages import detect_language
from claims.errors import TooLarge
from claims.limits import MAX_UPLOAD_BYTES
from workspace.threads import in_turns, on_kept_threads

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "workspace.settings")
_django = get_asgi_application()
_answer = in_turns(on_kept_threads(_django))

from channels.generic.websocket import AsyncWebsocketConsumer  # noqa: E402

from workspace.live.access import STREAM_PATTERN  # noqa: E402
from workspace.live.consumer import StreamConsumer  # noqa: E402


async def _http(scope: Any, receive: Any, send: Any) -> None:
    """Django reads a whole body before any view sees it, so an outsize one is refused here."""
    headers: Mapping[bytes, bytes] = dict(scope["headers"])
    if int(headers.get(b"content-length", 0)) <= MAX_UPLOAD_BYTES:
        await _answer(scope, receive, send)
        return
    detail = f"The upload is over {MAX_UPLOAD_BYTES // 2**20} MB. Split it, or use import_corpus."
    refusal = JsonResponse({"detail": detail, "code": TooLarge.code}, status=413)
    await _django.send_response(refusal, send)


class _NoSuchStream(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


_streams = URLRouter(
    [
        re_path(rf"^ws/{STREAM_PATTERN}/?$", StreamConsumer.as_asgi()),
        re_path("", _NoSuchStream.as_asgi()),
    ]
)
application = ProtocolTypeRouter({"http": _http, "websocket": CookieMiddleware(_streams)})

# Its model takes 30 MB more to load than to keep, which is best spent before there is other work.
detect_language("The first paste does not wait for it.")
# Once every view is imported, the collector need never walk those objects again in mid-request.
import_module(settings.ROOT_URLCONF)
gc.freeze()
