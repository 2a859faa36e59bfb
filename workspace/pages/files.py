from collections.abc import AsyncIterator
from typing import Any

from asgiref.sync import sync_to_async
from django.db.models.fields.files import FieldFile
from django.http import FileResponse


def send_file(file: FieldFile, **options: Any) -> FileResponse:
    response = FileResponse(file.open(), **options)
    # Under ASGI, Django reads any other kind of iterator whole before it sends a byte.
    response.streaming_content = _chunks(file)
    return response


async def _chunks(file: FieldFile) -> AsyncIterator[bytes]:
    while chunk := await sync_to_async(file.read)(file.DEFAULT_CHUNK_SIZE):
        yield chunk
