"""An editor's text: its tidy form, and its HTML."""

import re

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

# Raw HTML stays text, and the library refuses javascript: links. Pictures are figures instead.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def tidy(text: str) -> str:
    """The text without what nobody can see, so that all ways of saving it give one result."""
    lines = (line.expandtabs(4).rstrip() for line in re.split(r"\r\n?|\n", text))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def one_line(text: str) -> str:
    return re.sub(r"[\r\n\t]+", " ", text).strip()


def html(text: str) -> SafeString:
    tokens = MARKDOWN.parse(text)
    for token in tokens:
        # The page has the first level of heading, and the step the second.
        if token.tag in ("h1", "h2"):
            token.tag = "h3"
        # A table's alignment would be an inline style, which the page's policy blocks.
        token.attrs.pop("style", None)
    return SafeString(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
