"""Django's ASGI handler, and beside it the event streams of online games."""

import os
import warnings
from contextlib import suppress

import django
from django.urls import Resolver404, resolve
from django.utils.translation import override

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boardgames.settings")
django.setup(set_prefix=False)

from boardgames import middleware  # noqa: E402
from boardgames.serving import header, lifespan  # noqa: E402
from boardgames.serving.handler import Handler  # noqa: E402
from games.play.streams import Streams  # noqa: E402
from games.web import languages  # noqa: E402
from games.web.asgi import Message, Receive, Send  # noqa: E402

pages, streams = Handler(), Streams()
# Django reads a static file or a picture whole before it sends it, and ours are small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await lifespan.run(streams, receive, send)
    elif not ((key := _stream_key(scope)) and await _stream(key, scope, receive, send)):
        await pages(scope, receive, send)


async def _stream(key: str, scope: Message, receive: Receive, send: Send) -> bool:
    peer, *_port = scope.get("client") or [""]
    address = middleware.behind_proxies(peer, header(scope, b"x-forwarded-for"))
    return await streams.serve(key, address, receive, send)


def _stream_key(scope: Message) -> str | None:
    if scope.get("method") == "GET" and scope["path"].endswith("/events"):
        with suppress(Resolver404), override(languages.of_path(scope["path"]).code):
            if (found := resolve(scope["path"])).view_name == "play:events":
                return str(found.kwargs["key"])
    return None
