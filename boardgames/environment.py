"""Reads the settings that come from environment variables, and refuses bad ones by name."""

import ipaddress
import os
import re
import secrets
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks


def flag(name: str, default: bool) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value not in ("", "1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return value in ("1", "true", "yes", "on") if value else default


def number(name: str, default: int) -> int:
    value = os.environ.get(name, "").strip() or str(default)
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def words(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def languages(own_name: str, offered_name: str) -> list[str]:
    """The site's own language, and then the others. `es-mx` takes the place of `es`."""
    typed = {own_name: words(own_name) or ["en-us"], offered_name: words(offered_name)}
    for name, codes in typed.items():
        for code in codes:
            if not re.fullmatch(r"[a-z]{2,3}([-_][a-z0-9]{2,8})*", code, re.IGNORECASE):
                raise ImproperlyConfigured(f"{name} takes codes like fr or pt-br, not {code!r}.")
    own, *others = (
        code.lower().replace("_", "-")
        for code in (typed[own_name][0], *(typed[offered_name] or ("en", "es", "hi")))
    )
    return [own, *(code for code in dict.fromkeys(others) if code not in (own, own.split("-")[0]))]


def networks(name: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    try:
        return [ipaddress.ip_network(word, strict=False) for word in words(name)]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must list IP addresses or networks: {error}") from None


def origin(name: str) -> str:
    value = os.environ.get(name, "").strip().lower().rstrip("/")
    url = urlsplit(value)
    if value and not (url.scheme in ("http", "https") and url.hostname and not url.path):
        raise ImproperlyConfigured(
            f"{name} must be an address with no path, like https://example.com, not {value!r}."
        )
    return value


def postgresql_url(name: str) -> str:
    value = os.environ.get(name, "").strip()
    if value and not value.startswith(("postgres://", "postgresql://")):
        # The value is not repeated, because it may hold a password.
        raise ImproperlyConfigured(f"{name} must be like postgres://user:password@host/name.")
    return value


def secret_key(name: str, path: Path) -> str:
    """The configured key, or else the one kept in this file, which is made on first use."""
    if key := os.environ.get(name):
        return key
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        with path.open("r+") as file:
            # Two first starts at once must end up with the same key.
            locks.lock(file, locks.LOCK_EX)
            if not file.read():
                file.write(secrets.token_urlsafe(50))
    return path.read_text().strip()
