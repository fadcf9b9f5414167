"""Waits for a request's body in the event loop, so that a stalled phone holds no thread."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from typing import Any

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]

STALL_SECONDS = 30
#: Only an upload is larger than this, and the rest of it is read as it comes.
BUFFER = 2**20


class Abandoned(OSError):
    """The body stopped short. Half of a form must not be taken for the whole."""


async def prefetch(receive: Receive) -> Receive:
    """Read the start of the body, and return what gives all of it."""

    async def next_part() -> Message:
        with suppress(TimeoutError):
            async with asyncio.timeout(STALL_SECONDS):
                if (message := await receive())["type"] == "http.request":
                    return message
        raise Abandoned

    parts, size = deque([await next_part()]), 0
    while parts[-1].get("more_body") and (size := size + len(parts[-1]["body"])) < BUFFER:
        parts.append(await next_part())

    async def replay() -> Message:
        return parts.popleft() if parts else await next_part()

    return replay
