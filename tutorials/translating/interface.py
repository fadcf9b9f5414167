"""The interface's texts: those that the code has, and each language's catalog of them."""

import re
import secrets
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

import polib
from babel.messages import extract, plurals
from django.conf import settings
from django.utils.translation import to_locale
from django.utils.translation.template import templatize

from games.web import languages

Key = tuple[str | None, str]
#: A template trusts its translations, so they may add no mark that means something in HTML.
PLACEHOLDER = re.compile(r"%%|%\(\w+\)[sd]|%[sd]|\{\w*\}|</?\w+[^<>]*>|[<>\"]")
#: For each function, where its context, its message and its plural are among its arguments.
FUNCTIONS: dict[str, tuple[int | None, int, int | None]] = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop"), (None, 0, None)),
    **dict.fromkeys(("ngettext", "ngettext_lazy", "ngettext_noop"), (None, 0, 1)),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), (0, 1, None)),
    **dict.fromkeys(("npgettext", "npgettext_lazy"), (0, 1, 2)),
}


def files(code: str) -> tuple[Path, Path]:
    """The catalog that comes with the site, and the owner's, which wins."""
    shipped = Path(settings.PACKAGE_DIR, "locale", to_locale(code), "LC_MESSAGES/django.po")
    return shipped, Path(settings.MEDIA_ROOT, "locale", f"{code}.po")


def key(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def read(path: Path) -> dict[Key, polib.POEntry]:
    entries = polib.pofile(str(path), encoding="utf-8") if path.exists() else ()
    return {key(entry): entry for entry in entries if entry.translated()}


def compiled(code: str, path: Path) -> bytes:
    """That catalog as the `.mo` file which Django reads."""
    file = polib.POFile()
    file.metadata = metadata(code)
    file.extend(read(path).values())
    return bytes(file.to_binary())


def write(path: Path, content: bytes) -> None:
    """A worker that starts meanwhile must never read half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{secrets.token_hex(4)}")
    partial.write_bytes(content)
    partial.replace(path)


def metadata(code: str) -> dict[str, str]:
    base = code.partition("-")[0]
    is_known = languages.get(code).name != code
    forms = plurals.get_plural(base).plural_forms if is_known else "nplurals=2; plural=(n != 1);"
    return {
        "Project-Id-Version": "boardgames",
        "Language": to_locale(code),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": forms,
    }


def plural_count(code: str) -> int:
    return int(re.findall(r"\d+", metadata(code)["Plural-Forms"])[0])


def catalog(code: str, known: dict[Key, polib.POEntry]) -> polib.POFile:
    """Every text that the code has now, with those translations of it."""
    file = polib.POFile(wrapwidth=0)
    file.metadata = metadata(code)
    for entry in texts().values():
        found = known.get(key(entry))
        if entry.msgid_plural:
            forms = found.msgstr_plural if found else {}
            entry.msgstr_plural = {n: forms.get(n, "") for n in range(plural_count(code))}
        elif found:
            entry.msgstr = found.msgstr
        file.append(entry)
    return file


def texts() -> dict[Key, polib.POEntry]:
    found: dict[Key, polib.POEntry] = {}
    for name, source in sources():
        keywords = dict.fromkeys(FUNCTIONS)
        calls: Any = extract.extract_python(
            BytesIO(source.encode()), keywords, ["Translators:"], {}
        )
        for _line, function, given, comments in calls:
            arguments = [*given, None, None] if isinstance(given, tuple) else [given, None, None]
            context, text, plural = (
                None if n is None else arguments[n] for n in FUNCTIONS[function]
            )
            if not text:
                continue
            entry = found.setdefault((context, text), polib.POEntry(msgctxt=context, msgid=text))
            entry.msgid_plural = plural or entry.msgid_plural
            entry.comment = " ".join(comments).removeprefix("Translators: ") or entry.comment
            entry.flags = ["python-format"] if re.search(r"%[(sd%]", text) else []
            if (name, "") not in entry.occurrences:
                entry.occurrences.append((name, ""))
    return found


def sources() -> Iterator[tuple[str, str]]:
    root = settings.PACKAGE_DIR.parent
    for package in ("games", "tutorials", "boardgames"):
        for path in sorted((root / package).rglob("*.py")):
            if "migrations" not in path.parts:
                yield path.relative_to(root).as_posix(), path.read_text("utf-8")
    for path in sorted((settings.BASE_DIR / "templates").rglob("*.html")):
        # Django blanks all but the calls, and leaves an indentation that is not Python's.
        calls = re.sub(r"(?m)^[ \t]+", "", templatize(path.read_text("utf-8")))
        yield path.relative_to(settings.BASE_DIR).as_posix(), calls


def misfit(original: polib.POEntry, entry: polib.POEntry) -> str | None:
    """A placeholder or a tag that the translation lacks or should not have, if there is one."""
    forms = [set(PLACEHOLDER.findall(each)) for each in (original.msgid, original.msgid_plural)]
    allowed = forms[0] | forms[1]
    needed = forms[0] & forms[1] if original.msgid_plural else allowed
    for words in entry.msgstr_plural.values() if entry.msgid_plural else [entry.msgstr]:
        used = set(PLACEHOLDER.findall(words))
        if wrong := (needed - used - {"%%", '"'}) | (used - allowed):
            return str(min(wrong))
        if "python-format" in original.flags and "%" in PLACEHOLDER.sub("", words):
            return "%"
        for mark in ("%s", "{", "}"):
            if words.count(mark) > max(
                original.msgid.count(mark), original.msgid_plural.count(mark)
            ):
                return mark
    return None
