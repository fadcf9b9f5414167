"""A step's text, with an address for each paragraph, so that a link can lead to the exact place."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from django.utils.text import slugify
from markdown_it.token import Token

from tutorials import text

#: What gets an address, besides the rows of a table, with how deep it lies.
BLOCKS = {
    *((kind, 0) for kind in ("paragraph_open", "heading_open", "blockquote_open")),
    *(("fence", 0), ("code_block", 0), ("list_item_open", 1)),
}


class Paragraph(NamedTuple):
    """A paragraph, an item of a list or a row of a table, as plain words."""

    #: Its id in the page.
    anchor: str
    #: Which of the step's texts it is in: 0 for the opening text, 1 after the first figure.
    piece: int
    words: str
    #: A Quick answer is an item that begins with a question in bold. `words` is then its answer.
    question: str = ""
    #: The id in this page to which a link at its end leads, as in "See the diagram".
    points_to: str = ""
    #: Its language, if that is not the page's.
    language: str = ""


class Prose:
    def __init__(self, key: str, texts: Sequence[str]) -> None:
        self.key = key
        self.pieces = [text.parse(each) for each in texts]
        self.paragraphs: dict[str, Paragraph] = {}
        self._numbers = count(1)
        # A translation has its original's addresses, so that a switch of language keeps the place.
        originals = list(map(text.original, texts))
        own = Prose(key, originals) if originals != list(texts) else None
        self._anchors = list(own.paragraphs) if own and own._count() == self._count() else []
        for piece, tokens in enumerate(self.pieces):
            for index, token in enumerate(tokens):
                if token.level == 0 or (token.type, token.level) in BLOCKS:
                    language = str(token.attrs.get("lang", ""))
                if _has_address(token):
                    between = " · " if token.type == "tr_open" else " "
                    words = token.content or (
                        text.words(tokens, index, between) if token.nesting else ""
                    )
                    self._add(piece, index, words, language)

    def _count(self) -> int:
        return sum(_has_address(token) for tokens in self.pieces for token in tokens)

    def _add(self, piece: int, index: int, words: str, language: str) -> None:
        block, *inside = self.pieces[piece][index : index + 3]
        bold = _bold_question(inside[-1]) if block.type == "list_item_open" and words else []
        question = text.plain(bold)
        # A question names its own address, which so outlasts any that are added before it.
        name = slugify(question.replace("_", " "))[:60].strip("-")
        anchor = f"{self.key}_{name}"
        if not name or name.isdecimal() or anchor in self.paragraphs:
            anchor = f"{self.key}_{next(self._numbers)}"
        if self._anchors:
            anchor = self._anchors[len(self.paragraphs)]
        block.attrs["id"] = anchor
        if bold and not any(each.type == "link_open" for each in bold):
            bold[0].tag = bold[-1].tag = "a"
            bold[0].attrs = {"class": "asked", "href": f"#{anchor}"}
        label, target = _last_link(inside[-1]) if bold else ("", "")
        answer = words.removeprefix(question).removesuffix(label).strip()
        self.paragraphs[anchor] = Paragraph(anchor, piece, answer, question, target, language)


def _has_address(token: Token) -> bool:
    return token.type == "tr_open" or (token.type, token.level) in BLOCKS


def _last_link(inline: Token) -> tuple[str, str]:
    """The words and the target of a link within the page that follows this text's last sentence."""
    *before, link, label, end = inline.children or []
    address = str(link.attrs.get("href", ""))
    is_pointer = end.type == "link_close" and address.startswith("#")
    is_pointer &= not text.plain(before).rstrip()[-1:].isalnum()
    return (label.content, address[1:]) if is_pointer else ("", "")


def _bold_question(inline: Token) -> list[Token]:
    """The tokens of the question in bold with which this text begins, if it does."""
    children = [each for each in inline.children or () if each.content or each.type != "text"]
    kinds = [each.type for each in children]
    if kinds[:1] != ["strong_open"]:
        return []
    bold = children[: kinds.index("strong_close") + 1]
    return bold if text.plain(bold).endswith(("?", "؟", "？")) else []
