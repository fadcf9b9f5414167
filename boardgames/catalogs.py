"""Compiles the interface's translations when the site starts, so that it needs no gettext."""

from pathlib import Path

import polib
from django.conf import settings
from django.utils.translation import to_locale

from games.web import languages
from tutorials.translating import interface


def compile_if_changed() -> None:
    for language in languages.offered():
        sources = [path for path in interface.files(language.texts) if path.exists()]
        stamp = repr([(str(path), path.stat().st_mtime_ns) for path in sources])
        folder = Path(settings.COMPILED_DIR, to_locale(language.code), "LC_MESSAGES")
        if not (folder / "sources").exists() or (folder / "sources").read_text("utf-8") != stamp:
            interface.write(folder / "django.mo", _compiled(language.texts))
            interface.write(folder / "sources", stamp.encode())


def _compiled(code: str) -> bytes:
    catalog = polib.POFile()
    catalog.metadata = interface.metadata(code)
    catalog.extend(interface.translated(code).values())
    return bytes(catalog.to_binary())
