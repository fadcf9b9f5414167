"""Each kind of request has threads of its own, so that a slow kind holds up only itself."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakValueDictionary

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.urls import reverse

from boardgames import wsgi
from boardgames.serving import Message, Receive, Send, database

Lane = Callable[[Message, Receive, Send], Awaitable[None]]
#: A request that has waited this long makes sure that the database still answers.
DOUBT_SECONDS = 2
_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


def _lane(threads: int) -> Lane:
    # With a bounded queue, a thread would wait for a client that has stopped reading.
    application: Any = wsgi.application
    return WSGIMiddleware(application, threads, send_queue_size=0)  # type: ignore[return-value]


# More threads than these only queue for the interpreter.
FILES, GAMES, READING, EDITING, PNGS = map(_lane, (2, 4, 2, 2, 1))


async def answer(scope: Message, receive: Receive, send: Send) -> None:
    """Raise `database.Unavailable`, with nothing sent, rather than wait for a stalled one."""
    if scope["path"].startswith((settings.STATIC_URL, settings.MEDIA_URL)):
        await FILES(scope, receive, send)
        return
    response: list[Message] = []
    work = asyncio.create_task(_prepare(scope, receive, response))
    try:
        while not (await asyncio.wait([work], timeout=DOUBT_SECONDS))[0]:
            await database.check()
    except database.Unavailable:
        if not work.done():
            raise
    finally:
        work.cancel()
    work.result()
    for message in response:
        await send(message)


async def apologize(scope: Message, send: Send) -> None:
    """Send the page that says to try again, which needs no database."""

    async def nothing() -> Message:
        return {"type": "http.request"}

    headers = [pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"cookie")]
    request = {"method": "GET", "path": reverse("unavailable"), "headers": headers}
    await FILES({**scope, **request}, nothing, send)


async def _prepare(scope: Message, receive: Receive, response: list[Message]) -> None:
    """Readers of one address take turns: the first fills the caches, on one thread, for all."""

    async def keep(message: Message) -> None:
        response.append(message)

    is_post = scope["method"] == "POST"
    async with asyncio.Lock() if is_post else _turns.setdefault(scope["path"], asyncio.Lock()):
        await _choose(scope["path"], is_post)(scope, receive, keep)


def _choose(path: str, is_post: bool) -> Lane:
    if path.startswith("/admin/"):
        return EDITING
    if path.endswith(".png"):
        return PNGS
    return GAMES if is_post or "/play/" in path or path == "/healthz" else READING
