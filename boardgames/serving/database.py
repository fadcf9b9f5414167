"""The event loop's own questions to the database, which it asks on one thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, connection, transaction
from django.http import HttpRequest, parse_cookie

from tutorials.models import Edition

PATIENCE_SECONDS = 3
_thread = ThreadPoolExecutor(1, "questions")


class Unavailable(Exception):
    """The database is away, stalled, or locked by another program."""


async def check() -> None:
    # On SQLite a transaction begins by taking the write lock.
    await _ask(transaction.atomic()(Edition.current))


async def is_staff(cookies: str) -> bool:
    request = HttpRequest()
    request.session = SessionStore(parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME))
    return await _ask(lambda: auth.get_user(request).is_staff)


async def _ask(question: Callable[[], object]) -> bool:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            loop = asyncio.get_running_loop()
            return bool(await loop.run_in_executor(_thread, partial(_then_close, question)))
    except (TimeoutError, Error) as error:
        raise Unavailable from error


def _then_close(question: Callable[[], object]) -> object:
    try:
        return question()
    finally:
        connection.close()
