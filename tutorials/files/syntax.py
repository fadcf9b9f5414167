"""Splits a tutorial file into headings, blocks and text, and escapes text that looks like them."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.errors import excerpt

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 2**20
FRONT_MATTER = "front matter"
BLOCKS = ("step", "diagram", "exercise", "picture")
HEADING = re.compile(r"\s*##(?!#)(.*)")
FENCE = re.compile(r"\s*(`{3,}(?=[^`]*$)|~{3,})(.*)")
RULE = re.compile(r"\s*-{3,}")
TITLE = re.compile(r"\s*#(?!#)")
ESCAPED = re.compile(r"(\s*)(\\*)(##(?!#)|```|~~~)")

Lines = Iterator[tuple[int, str]]


class Fault(ValueError):
    """What is wrong with a file, and on which line, if on one."""

    def __init__(self, line: int | None, message: str) -> None:
        located = _("Line %(line)s: %(message)s") % {"line": line, "message": message}
        super().__init__(located if line else message)


class Heading(NamedTuple):
    line: int
    title: str


class Text(NamedTuple):
    line: int
    text: str


@dataclass
class Block:
    line: int
    name: str
    values: dict[str, str] = field(default_factory=dict)
    #: The line of each key.
    lines: dict[str, int] = field(default_factory=dict)


def decode(data: bytes) -> str:
    """The text of a file in any encoding that editors commonly save."""
    if len(data) > MAX_BYTES:
        raise Fault(None, _("A tutorial file can be at most %(n)s MB.") % {"n": MAX_MEGABYTES})
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8"] if data.startswith(codecs.BOM_UTF8) else ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            text = re.sub(r"\r?\r\n|\r", "\n", data.decode(encoding)).lstrip("\ufeff")
        except UnicodeDecodeError as error:
            before = data[: error.start].decode(encoding, "replace")
        else:
            before, nul, _after = text.partition("\0")
            if not nul:
                return text.rstrip("\x1a")
            break
    raise Fault(before.count("\n") + 1, _("This is not readable text. Save the file as UTF-8."))


def scan(source: str) -> Iterator[Heading | Text | Block]:
    """The front matter first, and then everything from the first heading on."""
    lines: Lines = enumerate((line.rstrip() for line in source.split("\n")), start=1)
    number, line = _next_content(lines)
    if not RULE.fullmatch(line):
        raise Fault(number, _("The file must begin with a line of ---, then game, slug and title."))
    yield _block(FRONT_MATTER, number, lines, RULE)
    number, line = _next_content(lines)
    if not (heading := HEADING.match(line)):
        if line:
            raise Fault(number, _("This stands before the first step. Begin one with ## Title."))
        return
    yield Heading(number, heading[1].strip())
    for number, line in lines:
        if heading := HEADING.match(line):
            yield Heading(number, heading[1].strip())
        elif fence := FENCE.match(line):
            yield _fenced(number, line, fence, lines)
        else:
            escaped = ESCAPED.match(line)
            yield Text(number, line.replace("\\", "", 1) if escaped and escaped[2] else line)


def escape(text: str) -> str:
    """Put a backslash before what would start a step or a block. `scan` takes it off again."""
    lines, index = text.split("\n"), 0
    while index < len(lines):
        fence = FENCE.match(lines[index])
        if fence and not _block_name(fence):
            closing = _closing(fence)
            ends = (n for n in range(index + 1, len(lines)) if closing.fullmatch(lines[n]))
            if end := next(ends, None):
                index = end + 1
                continue
        if escaped := ESCAPED.match(lines[index]):
            lines[index] = f"{escaped[1]}\\{lines[index][escaped.end(1) :]}"
        index += 1
    return "\n".join(lines)


def _next_content(lines: Lines) -> tuple[int, str]:
    """The next line that is neither blank nor a # title."""
    return next(((n, line) for n, line in lines if line and not TITLE.match(line)), (1, ""))


def _block_name(fence: re.Match[str]) -> str:
    """The block that a fence names, or nearly does."""
    return "".join(get_close_matches(fence[2].strip().lower()[:20], BLOCKS, n=1, cutoff=0.8))


def _closing(fence: re.Match[str]) -> re.Pattern[str]:
    return re.compile(rf"\s*{fence[1][0]}{{{len(fence[1])},}}")


def _fenced(start: int, opening: str, fence: re.Match[str], lines: Lines) -> Block | Text:
    closing, typed = _closing(fence), fence[2].strip()
    if name := _block_name(fence):
        if name != typed.lower():
            message = _("There is no block “%(typed)s”. Did you mean “%(name)s”?")
            raise Fault(start, message % {"typed": excerpt(typed), "name": name})
        return _block(name, start, lines, closing)
    code = [opening]
    for _number, line in lines:
        code.append(line)
        if closing.fullmatch(line):
            return Text(start, "\n".join(code))
    raise Fault(start, _("The block that begins here is never closed."))


def _block(name: str, start: int, lines: Lines, closing: re.Pattern[str]) -> Block:
    block = Block(start, name)
    for number, line in lines:
        if closing.fullmatch(line):
            return block
        if HEADING.match(line) or FENCE.match(line):
            break
        if line:
            key, colon, value = line.partition(":")
            key = key.strip().lower()
            if not colon:
                message = _("Write “key: value” here, or close the block from line %(start)s.")
                raise Fault(number, message % {"start": start})
            if key in block.values:
                raise Fault(number, _("“%(key)s” is given twice.") % {"key": excerpt(key)})
            block.values[key], block.lines[key] = value.strip(), number
    raise Fault(start, _("The block that begins here is never closed."))
