"""Reads a PO file that a person has saved, and says at which line it is at fault."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import polib
from django.utils.translation import gettext as _

from games.decoding import NotText, decode
from games.engine.errors import excerpt
from games.web import languages
from tutorials.authoring.files.faults import Fault

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
#: polib lets a missing quotation mark through, and then drops a letter.
LINE = re.compile(r'|#.*|(?:(?P<word>msg\w+)(?:\[\d\])?\s+)?"(?:[^"\\]|\\.)*+"')


class File(NamedTuple):
    catalog: polib.POFile
    #: The code under which its language's texts are kept.
    language: str
    #: How a file that is not Unicode was read.
    doubt: str


def read(data: bytes) -> File:
    if len(data) > MAX_BYTES:
        raise Fault(
            None, _("A PO file can be as large as %(limit)s MB.") % {"limit": MAX_MEGABYTES}
        )
    try:
        content, doubt = decode(data)
    except NotText as error:
        raise Fault(error.line, str(error)) from error
    lines = [line.strip() for line in content.split("\n")]
    _check_lines(lines)
    catalog = _parse(content)
    seen = set()
    for entry in catalog:
        if (key := (entry.msgctxt, entry.msgid, entry.obsolete)) in seen:
            raise Fault(entry.linenum, _("This text is in the file twice."))
        seen.add(key)
    code = catalog.metadata.get("Language", "").lower().replace("_", "-")
    if not (language := languages.with_texts(code) or languages.with_texts(code.split("-")[0])):
        line = next((n for n, each in enumerate(lines, 1) if each.startswith('"Language:')), 1)
        message = _("The header’s Language is “%(code)s”. This site has: %(codes)s.")
        codes = ", ".join(each.texts for each in languages.offered())
        raise Fault(line, message % {"code": excerpt(code), "codes": codes})
    return File(catalog, language.texts, doubt)


def _check_lines(lines: list[str]) -> None:
    last = (1, "")
    for number, line in enumerate(lines, start=1):
        if not (found := LINE.fullmatch(line)):
            message = _(
                "“%(line)s” is not a line of a PO file. Check its quotation marks: one that is "
                "part of the text needs a backslash before it."
            )
            raise Fault(number, message % {"line": excerpt(line)})
        last = (number, found["word"]) if found["word"] else last
    if last[1] != "msgstr":
        raise Fault(last[0], _("The file ends here, with no translation. It may be cut short."))


def _parse(content: str) -> polib.POFile:
    # Given text, polib would take it for a file's name if it could, and break lines at odd letters.
    with TemporaryDirectory() as folder:
        path = Path(folder, "file.po")
        path.write_text(content, "utf-8")
        try:
            return polib.pofile(str(path), encoding="utf-8")
        except OSError as error:
            line = re.search(r"\(line (\d+)\)", str(error))
            message = _("This line is out of place. Each text needs a msgid and then a msgstr.")
            raise Fault(int(line[1]) if line else None, message) from error
