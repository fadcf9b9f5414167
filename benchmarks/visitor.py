"""A browser's requests, to a WSGI application or to a server. The peers use this too."""

import gzip
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from io import BytesIO
from time import process_time
from typing import Any, NamedTuple
from urllib.parse import urlencode

Headers = dict[str, str]
HOST = "127.0.0.1"
BROWSER = {"Accept": "text/html,*/*", "Accept-Encoding": "gzip, br", "Accept-Language": "en-US"}
HTMX = {"HX-Request": "true"}


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    #: As it was sent, so perhaps compressed.
    body: bytes
    #: The CPU seconds that the application took, if it ran in this process.
    cpu: float = 0

    def values(self, header: str) -> list[str]:
        return [value for name, value in self.headers if name.lower() == header]

    @property
    def text(self) -> str:
        packed = self.values("content-encoding") == ["gzip"]
        return (gzip.decompress(self.body) if packed else self.body).decode()


#: Takes the method, the address, the headers and the body.
Transport = Callable[[str, str, Headers, bytes], Reply]


def in_process(application: Callable[..., Any]) -> Transport:
    def send(method: str, address: str, headers: Headers, body: bytes) -> Reply:
        path, _, query = address.partition("?")
        environ = {
            **{f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()},
            "REQUEST_METHOD": method,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": headers.get("Content-Type", ""),
            "CONTENT_LENGTH": str(len(body)),
            "REMOTE_ADDR": HOST,
            "SERVER_NAME": HOST,
            "SERVER_PORT": "80",
            "wsgi.url_scheme": "http",
            "wsgi.input": BytesIO(body),
            "wsgi.errors": sys.stderr,
        }
        head: list[Any] = []
        began = process_time()
        with closing(application(environ, lambda *given: head.extend(given))) as response:
            content = b"".join(response)
        seconds = process_time() - began
        return Reply(int(head[0].split()[0]), head[1], content, seconds)

    return send


def over_http(port: int) -> Transport:
    def send(method: str, address: str, headers: Headers, body: bytes) -> Reply:
        with closing(HTTPConnection(HOST, port, timeout=20)) as connection:
            connection.request(method, address, body or None, headers)
            response = connection.getresponse()
            return Reply(response.status, response.getheaders(), response.read())

    return send


class Visitor:
    """Keeps cookies, and raises on an error page, so that one is never timed as a success."""

    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        self.cookies: dict[str, str] = {}

    def get(self, address: str, headers: Headers | None = None) -> Reply:
        return self._send("GET", address, headers or {}, b"")

    def post(self, address: str, fields: dict[str, Any], headers: Headers | None = None) -> Reply:
        form = {"Content-Type": "application/x-www-form-urlencoded", **(headers or {})}
        return self._send("POST", address, form, urlencode(fields).encode())

    def cost(self, addresses: Iterable[str]) -> float:
        """The mean CPU seconds of getting one of these pages."""
        seconds = [self.get(address).cpu for address in addresses]
        return sum(seconds) / len(seconds)

    def _send(self, method: str, address: str, headers: Headers, body: bytes) -> Reply:
        if self.cookies:
            headers = headers | {"Cookie": "; ".join(map("=".join, self.cookies.items()))}
        reply = self.transport(method, address, BROWSER | headers, body)
        if reply.status not in ((200, 204) if method == "GET" else (200, 302)):
            raise RuntimeError(f"{method} {address} was answered with {reply.status}.")
        for line in reply.values("set-cookie"):
            self.cookies |= {name: each.coded_value for name, each in SimpleCookie(line).items()}
        return reply
