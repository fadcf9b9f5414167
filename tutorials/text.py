"""An editor's text: its tidy form, and its HTML."""

import re
from unicodedata import bidirectional

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

# Raw HTML stays text, and the library refuses javascript: links. Pictures are figures instead.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def tidy(text: str) -> str:
    """The text without what nobody can see, so that all ways of saving it give one result."""
    lines = (line.expandtabs(4).rstrip() for line in re.split(r"\r\n?|\n", text))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def one_line(text: str) -> str:
    return re.sub(r"[\r\n\t]+", " ", text).strip()


def direction(text: str) -> str:
    """The way that most of the words run. A browser's `dir=auto` goes by the first letter alone."""
    if text.isascii():
        return "ltr"
    backward = [bidirectional(word[0]) in ("R", "AL") for word in re.findall(r"[^\W\d_]+", text)]
    return "rtl" if backward and sum(backward) * 2 >= len(backward) else "ltr"


def html(text: str, top: int = 3) -> SafeString:
    """`top` is the highest level of heading that the page leaves to the text."""
    return _render(_parse(text, top))


def lead_and_rest(text: str) -> tuple[SafeString, SafeString]:
    """The HTML of the text's first paragraph, and of all that follows it."""
    tokens = _parse(text)
    end = 3 if tokens and tokens[0].type == "paragraph_open" else 0
    return _render(tokens[:end]), _render(tokens[end:])


def _parse(text: str, top: int = 3) -> list[Token]:
    tokens = MARKDOWN.parse(text)
    for index, token in enumerate(tokens):
        if token.type.startswith("heading"):
            token.tag = max(token.tag, f"h{top}")
        # A table's alignment would be an inline style, which the page's policy blocks.
        token.attrs.pop("style", None)
        if token.nesting == 1 and token.level == 0:
            token.attrs["dir"] = direction(_words(tokens, index))
    return tokens


def _words(tokens: list[Token], start: int) -> str:
    """What a reader sees of the block that opens here, so not the addresses of its links."""
    end = next(index for index in range(start + 1, len(tokens)) if tokens[index].level == 0)
    inline = (child for token in tokens[start:end] for child in token.children or ())
    return " ".join(child.content for child in inline)


def _render(tokens: list[Token]) -> SafeString:
    return SafeString(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
