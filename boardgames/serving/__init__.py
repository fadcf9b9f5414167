"""What lies between the socket and Django, so that no visitor keeps another waiting."""

from games.web.asgi import Message


def header(scope: Message, name: bytes) -> str:
    return b",".join(value for key, value in scope["headers"] if key == name).decode("latin-1")
