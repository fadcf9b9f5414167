"""An editor's text: its tidy form, and its HTML."""

import re
from collections.abc import Container, Iterable
from unicodedata import bidirectional

from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy
from markdown_it import MarkdownIt
from markdown_it.token import Token

from games.web import languages

# Raw HTML stays text, and the library refuses javascript: links. Pictures are figures instead.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
#: Finds where blocks begin and end, and no more. Any indentation will do for a fence.
BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "inline"])
CODE_SPAN = r"(?P<ticks>`{1,3})[^`\n]+(?P=ticks)"
BULLET = r"[•◦▪●‣·\uf0b7][ \t]"
NO_IMAGES = gettext_lazy(
    "Markdown’s ![image](…) is not shown. Use a picture: “Add a picture” in the admin, or a "
    "picture block in a file."
)


class Worded(str):
    """A text for a reader of another language than its original's. Not all may be translated."""

    original = ""
    #: The original's language, and the lines here at which a block in that language begins.
    language = ""
    untranslated: Container[int] = (0,)
    is_outdated = False

    def __str__(self) -> str:
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """A process that thinks gets plain text, since it cannot load this module."""
        return str, (super().__str__(),)


def language(text: str, line: int = 0) -> str:
    """The language of a text, or of its block at that line, if it is not the page's."""
    return text.language if isinstance(text, Worded) and line in text.untranslated else ""


def original(text: str) -> str:
    return text.original if isinstance(text, Worded) else text


def in_language(words: str, code: str) -> Worded:
    worded = Worded(words)
    worded.language = code
    return worded


def marked(text: str) -> SafeString:
    """As HTML that says its language, to stand among other words."""
    code = language(text)
    return format_html('<bdi lang="{}">{}</bdi>', code, text) if code else conditional_escape(text)


def joined(texts: Iterable[str], between: str = " ") -> SafeString:
    return SafeString(between.join(marked(each) for each in texts if each))


def find_image(text: str, known: str = "") -> int | None:
    """The line of the first Markdown image that `known` does not have too, counting from 0."""
    for block in _paragraphs(text) if "![" in text else ():
        for found in re.finditer(rf"{CODE_SPAN}|(?<!\\)!\[[^][]*\][(\[]", block.content):
            if not found["ticks"] and found[0] not in known and block.map:
                return block.map[0] + block.content.count("\n", 0, found.start())
    return None


def as_meant(text: str) -> str:
    """Word's bullets as list items, and a line break by two spaces as one that `tidy` keeps."""
    if not re.search(rf"  \r?\n|{BULLET}", text):
        return text
    lines = re.split(r"\r\n?|\n", text)
    for number in (n for block in _paragraphs(text) for n in range(*block.map or (0, 0))):
        lines[number] = re.sub(rf"^([ \t]*){BULLET}\s*", r"\1- ", lines[number])
    for start, end in (block.map for block in _paragraphs("\n".join(lines)) if block.map):
        for number in range(start, end - 1):
            if lines[number].endswith("  ") and not lines[number].rstrip().endswith("\\"):
                lines[number] = lines[number].rstrip() + "\\"
    return "\n".join(lines)


def _paragraphs(text: str) -> list[Token]:
    return [token for token in BLOCKS.parse(text) if token.type == "inline"]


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
    return render(parse(text, top))


def lead_and_rest(tokens: list[Token]) -> tuple[SafeString, SafeString]:
    """The HTML of a text's first paragraph, and of all that follows it."""
    end = 3 if tokens and tokens[0].type == "paragraph_open" else 0
    return render(tokens[:end]), render(tokens[end:])


def parse(text: str, top: int = 3) -> list[Token]:
    tokens = MARKDOWN.parse(text)
    for index, token in enumerate(tokens):
        if token.type.startswith("heading"):
            token.tag = max(token.tag, f"h{top}")
        # A table's alignment would be an inline style, which the page's policy blocks.
        token.attrs.pop("style", None)
        # A wide table scrolls, and some browsers let only what has the focus scroll by keys.
        if token.type == "table_open":
            token.attrs["tabindex"] = "0"
        if token.nesting == 1 and token.level == 0:
            token.attrs["dir"] = direction(words(tokens, index))
        is_whole = token.level == 0 and not token.type.endswith("list_open")
        if token.map and (is_whole or (token.level, token.type) == (1, "list_item_open")):
            if code := language(text, token.map[0]):
                token.attrs["lang"] = code
        for link in (each for each in token.children or () if each.type == "link_open"):
            # A link to another of our pages stays in the reader's language.
            address = str(link.attrs["href"])
            if re.match("/(?!/)", address) and not languages.of_path(address).prefix:
                link.attrs["href"] = languages.current().address(address)
    return tokens


def words(tokens: list[Token], start: int, between: str = " ") -> str:
    """What a reader sees of the block that opens here, so not the addresses of its links."""
    level = tokens[start].level
    end = next(index for index in range(start + 1, len(tokens)) if tokens[index].level == level)
    return between.join(plain(each.children) for each in tokens[start:end] if each.children)


def plain(inline: list[Token]) -> str:
    return "".join(" " if each.type.endswith("break") else each.content for each in inline)


def render(tokens: list[Token]) -> SafeString:
    return SafeString(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
