"""Event streams on ASGI, and all else through Django's WSGI handler, which is 3 times faster."""

import asyncio
import multiprocessing
import signal
import threading
from contextlib import suppress
from types import FrameType
from typing import Any

from a2wsgi import WSGIMiddleware
from django.urls import Resolver404, resolve

from boardgames import bodies, wsgi

# Importing `wsgi` has set Django up, which these need.
from games.play.streams import Message, Receive, Send, Streams

# More threads than these only queue for the interpreter.
pages: Any = WSGIMiddleware(wsgi.application, workers=4)  # type: ignore[arg-type]
streams = Streams()


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        _end_streams_on_signal()
        _end_with_supervisor()
        await pages(scope, receive, send)
        return
    with suppress(bodies.Abandoned):
        body = await bodies.prefetch(receive)
        key = _stream_key(scope)
        if not (key and await streams.serve(key, receive, send)):
            await pages(scope, body, send)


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
