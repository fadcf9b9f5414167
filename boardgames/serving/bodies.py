"""Waits for a request's whole body in the event loop, so that a slow sender holds no thread."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings

from boardgames.middleware import MAX_ADMIN_BODY
from boardgames.serving import database, header
from games.web.asgi import Message, Receive

STALL_SECONDS = 30
IN_MEMORY = 2**20


class Abandoned(Exception):
    """The client has left, or its body stopped short. Half a form must not pass for a whole one."""


@asynccontextmanager
async def whole(scope: Message, receive: Receive) -> AsyncIterator[IO[bytes]]:
    """The body as a file. One that is too large stays unread, and Django refuses it."""
    with SpooledTemporaryFile(IN_MEMORY) as file:
        remains = await _length_to_read(scope)
        while file.tell() < remains:
            file.write(await _next_part(receive))
        file.seek(0)
        yield file


async def _length_to_read(scope: Message) -> int:
    length = int(header(scope, b"content-length") or 0)
    if length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return length
    is_upload = scope["path"].startswith("/admin/") and length <= MAX_ADMIN_BODY
    return length if is_upload and await database.is_staff(header(scope, b"cookie")) else 0


async def _next_part(receive: Receive) -> bytes:
    with suppress(TimeoutError):
        async with asyncio.timeout(STALL_SECONDS):
            if (message := await receive())["type"] == "http.request":
                return bytes(message["body"])
    raise Abandoned
