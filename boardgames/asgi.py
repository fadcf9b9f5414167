"""Event streams on ASGI, and all else through Django's WSGI handler, which is 3 times faster."""

import asyncio
import logging
import multiprocessing
import signal
import sys
import threading
from contextlib import suppress
from types import FrameType

from django.urls import Resolver404, resolve

from boardgames import wsgi  # noqa: F401

# isort: split
# Importing `wsgi` has set Django up, which these need.
from boardgames import middleware
from boardgames.serving import bodies, database, header, lanes
from games.play.streams import Streams
from games.web.asgi import Message, Receive, Send

logger = logging.getLogger(__name__)
streams = Streams()
# A move gives up the interpreter at each call to the database. Beside a thread that computes, it
# waits this long each time to get it back.
sys.setswitchinterval(0.0005)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    # A server that stops cancels what is still under way.
    with suppress(asyncio.CancelledError):
        if scope["type"] == "lifespan":
            _end_streams_on_signal()
            _end_with_supervisor()
            for phase in ("startup", "shutdown"):
                await receive()
                await send({"type": f"lifespan.{phase}.complete"})
        elif not ((key := _stream_key(scope)) and await _stream(key, scope, receive, send)):
            for message in await _page(scope, receive):
                await send(message)


async def _page(scope: Message, receive: Receive) -> list[Message]:
    try:
        async with bodies.whole(scope, receive) as body:
            return await lanes.answer(scope, body, receive)
    except bodies.Abandoned:
        start = {
            "type": "http.response.start",
            "status": 408,
            "headers": [(b"connection", b"close")],
        }
        return [start, {"type": "http.response.body"}]
    except (database.Unavailable, OSError) as error:
        logger.error("Cannot answer %s: %r", scope["raw_path"], error.__cause__ or error)
        return await lanes.apology(scope)


async def _stream(key: str, scope: Message, receive: Receive, send: Send) -> bool:
    peer, *_port = scope.get("client") or [""]
    address = middleware.behind_proxies(peer, header(scope, b"x-forwarded-for"))
    return await streams.serve(key, address, receive, send)


def _stream_key(scope: Message) -> str | None:
    if scope.get("method") == "GET" and scope["path"].endswith("/events"):
        with suppress(Resolver404):
            if (found := resolve(scope["path"])).view_name == "play:events":
                return str(found.kwargs["key"])
    return None


def _end_streams_on_signal() -> None:
    """A server that is told to stop waits for its open responses, and streams never finish."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    servers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def handler(number: int, frame: FrameType | None) -> None:
        if number == signal.SIGINT:
            # A second Ctrl-C ends the process at once.
            signal.signal(number, signal.SIG_DFL)
        loop.call_soon_threadsafe(streams.end_all)
        if callable(stop := servers[signal.Signals(number)]):
            stop(number, frame)

    for number, stop in servers.items():
        if callable(stop):
            signal.signal(number, handler)


def _end_with_supervisor() -> None:
    """A worker that outlived a killed `serve` would keep the port from the next one."""
    if supervisor := multiprocessing.parent_process():

        def wait() -> None:
            supervisor.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=wait, daemon=True).start()
