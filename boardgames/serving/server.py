"""Runs uvicorn, with connections that end when their client has stopped."""

import asyncio
import sys
from contextlib import suppress
from weakref import WeakSet

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

#: A connection that has got no further at two checks in a row is closed.
CHECK_SECONDS = 10
#: How long a server that stops waits for its clients.
GRACE_SECONDS = 1


class Connection(HttpToolsProtocol):
    """uvicorn alone waits for good for the rest of a header, and for a client to read."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.requests: WeakSet[RequestResponseCycle] = WeakSet()
        self.check(None)

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        self.requests.add(self.cycle)

    def connection_lost(self, exc: Exception | None) -> None:
        self.timer.cancel()
        # uvicorn tells only the last of several requests that were sent at once.
        for request in self.requests:
            request.disconnected = True
            request.message_event.set()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        super().shutdown()
        # Its requests then end as if the client had left, and uvicorn has none to cancel and log.
        self.loop.call_later(GRACE_SECONDS, self.transport.abort)

    def check(self, before: object) -> None:
        unsent = self.transport.get_write_buffer_size()
        is_clients_turn = unsent or not self.cycle or self.cycle.response_complete
        now = (self.cycle, unsent) if is_clients_turn else None
        self.timer: asyncio.TimerHandle = self.loop.call_later(CHECK_SECONDS, self.check, now)
        if now and now == before:
            self.transport.abort()


def run(host: str, port: int, workers: int) -> None:
    _allow_more_files()
    uvicorn.run(
        "boardgames.asgi:application",
        host=host,
        port=port,
        workers=workers,
        http=Connection,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=30,
    )


def _allow_more_files() -> None:
    """Each stream is an open file, and a service starts with room for 1,024."""
    if sys.platform != "win32":
        import resource

        _now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS has no limit to give, and refuses more than 10,240.
        for wanted in (10_240, most):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
