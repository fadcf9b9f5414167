"""Each kind of request has threads of its own, so that a slow kind holds up only itself."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, nullcontext
from io import BytesIO
from typing import IO, Any
from weakref import WeakValueDictionary

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.urls import reverse

from boardgames import wsgi
from boardgames.serving import bodies, database
from games.web import thinking
from games.web.asgi import Message, Receive, disconnection

#: A request that has waited this long makes sure that the database still answers.
DOUBT_SECONDS = 2
# More threads than these only queue for the interpreter.
FILES, GAMES, READING, EDITING, SLOW, THINKING = map(ThreadPoolExecutor, (2, 4, 2, 2, 1, 1))
_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def answer(scope: Message, body: IO[bytes], receive: Receive) -> list[Message]:
    """Raise `database.Unavailable` rather than wait for a stalled one."""
    if scope["path"].startswith((settings.STATIC_URL, settings.MEDIA_URL)):
        return await _run(FILES, scope, body)
    work = asyncio.create_task(_prepare(scope, body, receive))
    try:
        while not (await asyncio.wait([work], timeout=DOUBT_SECONDS))[0]:
            await database.check()
    except database.Unavailable:
        if not work.done():
            raise
    finally:
        work.cancel()
    return work.result()


async def apology(scope: Message) -> list[Message]:
    """The page that says to try again, which needs no database."""
    headers = [pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"cookie")]
    request = {"method": "GET", "path": reverse("unavailable"), "headers": headers}
    return await _run(FILES, {**scope, **request}, BytesIO())


async def _prepare(scope: Message, body: IO[bytes], receive: Receive) -> list[Message]:
    is_post = scope["method"] == "POST"
    jobs = scope[thinking.JOBS] = []
    async with nullcontext() if is_post else _turn(scope["path"], receive):
        response = await _run(_choose(scope, is_post), scope, body)
    for job in jobs:
        await asyncio.get_running_loop().run_in_executor(THINKING, thinking.run, job)
    return response


@asynccontextmanager
async def _turn(path: str, receive: Receive) -> AsyncIterator[None]:
    """Readers of one address take turns: the first fills the caches, on one thread, for all.

    Nothing is made for one who has left while waiting.
    """
    leaving = asyncio.create_task(disconnection(receive))
    try:
        async with _turns.setdefault(path, asyncio.Lock()):
            if leaving.done():
                raise bodies.Abandoned
            yield
    finally:
        leaving.cancel()


def _choose(scope: Message, is_post: bool) -> ThreadPoolExecutor:
    path = scope["path"]
    if path.startswith("/admin/"):
        return EDITING
    if path.endswith((".png", "/review")):
        return SLOW
    if path.endswith("/practice") or ("/play/" in path and b"hint" in scope["query_string"]):
        return THINKING
    return GAMES if is_post or "/play/" in path or path == "/healthz" else READING


async def _run(lane: ThreadPoolExecutor, scope: Message, body: IO[bytes]) -> list[Message]:
    environ = build_environ(scope, body)  # type: ignore[arg-type]
    return await asyncio.get_running_loop().run_in_executor(lane, _respond, environ)


def _respond(environ: Any) -> list[Message]:
    """The whole response, so that a thread waits for no client, nor for a loop that has stopped."""
    start: Message = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        start["status"] = int(status[:3])
        start["headers"] = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in headers
        ]

    application: Any = wsgi.application
    with closing(application(environ, start_response)) as chunks:
        parts = [{"type": "http.response.body", "body": c, "more_body": True} for c in chunks]
    return [start, *parts, {"type": "http.response.body"}]
