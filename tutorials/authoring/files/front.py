"""The front matter: YAML with every value as text, or the bare lines of the first release.

That release exported `title: Ludo: stars`, and such a line may stand beside quoted ones. PyYAML
would refuse them all, so it is given one value at a time.
"""

import re

import yaml
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin

from games.engine.errors import excerpt
from tutorials.authoring.files.blocks import Block
from tutorials.authoring.files.faults import Fault
from tutorials.authoring.files.syntax import WINDOW

KEYS = ("game", "slug", "title", "summary", "layout", "written-in", "exported")
#: Far more than any value can be. It keeps the YAML parser's work small.
LONGEST = 5000
FRONT = MarkdownIt("zero").use(front_matter_plugin).disable("inline")
#: What the releases allow and the library does not: blank lines, a # title or spare dashes before
#: the opening ---, and spaces before a closing ...
BEFORE = re.compile(r"(?:\s++|#(?!#).*)*+(?:-*(?=---[ \t]*\n))?")
INDENTED_END = re.compile(r"^[ \t]+\.\.\.[ \t]*$", re.MULTILINE)


def read(source: str, *, is_export: bool) -> tuple[Block, int, str]:
    """The front matter, with other programs' keys too; the line after it; and all from there on."""
    before = found[0] if (found := BEFORE.match(source)) else ""
    line, source = before.count("\n") + 1, source[len(before) :]
    match FRONT.parse(INDENTED_END.sub("...", source[:WINDOW])):
        case [Token(type="front_matter", map=[_start, end], content=content), *_rest]:
            block = _entries(line, content)
        case _:
            message = _(
                "The file must begin with a line of ---, then game, slug and title, then ---."
            )
            raise Fault(line, message)
    for key in block.values.keys() & KEYS:
        block.values[key] = _value(block.values[key], is_export=is_export)
    return block, line + end, "".join(source.split("\n", end)[end:])


def _entries(start: int, content: str) -> Block:
    """Each key with its value as it was typed, which may run over several lines."""
    block, key = Block(start, "front matter"), ""
    for number, line in enumerate(content.split("\n"), start=start + 1):
        name, colon, value = line.partition(":")
        name = name.strip().strip("\"'").lower()
        is_inside = line[:1] in " \t-" and not (key in (*KEYS, "") and name in KEYS and colon)
        if not line.strip() or line.startswith("#"):
            continue
        if key and is_inside:
            block.values[key] = f"{block.values[key]}\n{line}"[:LONGEST]
        elif not colon:
            raise Fault(number, _("Write “key: value” here, or close the front matter with ---."))
        elif name in block.values:
            raise Fault(number, _("“%(key)s” is given twice.") % {"key": excerpt(name)})
        else:
            key = name
            block.values[key], block.lines[key] = value.strip()[:LONGEST], number
    return block


def _value(typed: str, *, is_export: bool) -> str:
    try:
        # In YAML these would open a list or the like, and " #1" a comment.
        is_bare = typed[:1] in "[{&*!" or re.match(r"[^\"'|>].*?\s#\S", typed)
        value = None if is_bare else yaml.load(f"key: {typed}\n", yaml.BaseLoader)["key"]
    except (yaml.YAMLError, RecursionError):
        value = None
    if not isinstance(value, str):
        return " ".join(typed.split("\n"))
    # The first release wrote a title as it was, and no release quotes what needs no quotes.
    is_verbatim = (
        is_export and "\n" not in typed and (typed[0] not in "\"'" or write(value) == value)
    )
    return typed if is_verbatim else value


def write(value: str) -> str:
    """The value as every YAML reader takes it for the same text."""
    try:
        if yaml.safe_load(f"key: {value}") == {"key": value}:
            return value
    except (yaml.YAMLError, ValueError, RecursionError):
        pass
    return yaml.dump(value, default_style='"', allow_unicode=True, width=LONGEST).strip()
