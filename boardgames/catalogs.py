"""Compiles an owner's translations of the interface when the site starts, with no gettext."""

from pathlib import Path

from django.conf import settings
from django.utils.translation import to_locale

from games.web import languages
from tutorials.translating import interface


def compile_if_changed() -> None:
    for language in languages.offered():
        _shipped, source = interface.files(language.texts)
        target = Path(settings.COMPILED_DIR, to_locale(language.code), "LC_MESSAGES/django.mo")
        # Django wants some catalog of the site's own language, even an empty one.
        if source.exists() or target.exists() or language.texts not in languages.SHIPPED:
            content = interface.compiled(language.texts, source)
            if not target.exists() or target.read_bytes() != content:
                interface.write(target, content)
