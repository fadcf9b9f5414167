"""The site's languages, and their addresses. The site's own language has no prefix."""

from functools import cache
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from django.conf import settings
from django.utils.translation import get_language

#: What the site's code and its own tutorials are written in.
ORIGINAL = "en"
SHIPPED = (ORIGINAL, "es", "hi")
#: The first parts of the addresses that are the same in every language.
UNPREFIXED = ("admin", "healthz", "static", "uploads")


class Language(NamedTuple):
    #: As the settings and addresses have it.
    code: str
    #: In the language itself, and in English.
    name: str
    english_name: str
    direction: str
    #: As ISO 15924 has it, such as `Latn` or `Deva`.
    script: str = ""

    @property
    def texts(self) -> str:
        """The code under which its texts are kept: a site in `es-mx` has our Spanish."""
        base = self.code.partition("-")[0]
        return base if base in SHIPPED else self.code

    @property
    def is_model_written(self) -> bool:
        return self.texts in SHIPPED[1:]

    @property
    def prefix(self) -> str:
        return "" if self.code == settings.LANGUAGE_CODE else f"/{self.code}"

    def address(self, path: str) -> str:
        """The same place in this language."""
        plain = path.removeprefix(of_path(path).prefix)
        return plain if plain.split("/")[1] in UNPREFIXED else self.prefix + plain


@cache
def get(code: str) -> Language:
    try:
        locale = Locale.parse(code.partition("-")[0])
    except (UnknownLocaleError, ValueError):
        return Language(code, code, code, "ltr")
    name = str(locale.display_name)
    script = parse_locale(get_global("likely_subtags").get(locale.language, "und"))[2] or ""
    return Language(
        code, name[0].upper() + name[1:], str(locale.english_name), locale.text_direction, script
    )


def offered() -> list[Language]:
    return [get(code) for code, _name in settings.LANGUAGES]


def own() -> Language:
    return get(settings.LANGUAGE_CODE)


def current() -> Language:
    return get(get_language() or settings.LANGUAGE_CODE)


def of_path(path: str) -> Language:
    return next(
        (each for each in offered() if each.prefix and path.startswith(f"{each.prefix}/")), own()
    )


def with_texts(texts: str) -> Language | None:
    return next((each for each in offered() if texts in (each.texts, each.code)), None)
