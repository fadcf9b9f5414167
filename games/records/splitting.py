"""Finds the games in a file, without playing them: a file may hold thousands."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from games.engine.base import AnyRules
from games.engine.errors import Large, RuleError, ngettext_noop
from games.records.notation import notation_of
from games.records.reading import length
from games.records.syntax import RESULT, TAG_OR_COMMENT, read_tags

MAX_GAMES = 5000
MARK = re.compile(rf"{TAG_OR_COMMENT.pattern}|(?P<end>{RESULT})(?=\s++1\.)", re.MULTILINE)
#: Enough for a whole game that is written as one word.
MAX_LINE = 200
#: A line that begins with a word and goes on, as no move and no position does.
TITLE = re.compile(r"[^\W\d_]{2,}+[ ,'’].*+\n")


def split(rules: AnyRules, text: str) -> list[str]:
    """The text of each game. There is at least one, though it may be no good."""
    text = notation_of(rules).tidy(text)
    cuts = [0, *islice(_cuts(text), MAX_GAMES + 1), len(text)]
    games = [text[start:end].strip() for start, end in pairwise(cuts)]
    if len(games) == 1:
        games = _lines(rules, text) or [_without_title(rules, games[0])]
    elif not read_tags(games[0]) and games[1].startswith("[") and not length(rules, games[0]):
        # A title, or the words of an email, above the first tag.
        del games[0]
    if len(games) > MAX_GAMES:
        message = ngettext_noop(
            "A file can have at most %(limit)s game.",
            "A file can have at most %(limit)s games.",
            MAX_GAMES,
        )
        raise RuleError("too_many_games", message, limit=Large(MAX_GAMES))
    return games


def _cuts(text: str) -> Iterator[int]:
    """A game begins with a tag after moves, a tag that came before, or move 1 after a result."""
    seen, has_moves, at = set[str](), False, 0
    for mark in MARK.finditer(text):
        has_moves = has_moves or bool(text[at : mark.start()].strip())
        at = mark.end()
        if mark["end"] and has_moves:
            yield at
            seen, has_moves = set(), False
        elif tag := mark["tag"]:
            if has_moves or tag in seen:
                yield mark.start()
                seen, has_moves = set(), False
            seen.add(tag)


def _without_title(rules: AnyRules, text: str) -> str:
    """Only if the text is no game with that line, since it might hold the first moves."""
    title = TITLE.match(text)
    if not title or length(rules, title[0]) or length(rules, text):
        return text
    return text[title.end() :].strip() or text


def _lines(rules: AnyRules, text: str) -> list[str]:
    """The games of a list that has one on each line, such as `f5d6c3…`; otherwise none."""
    words = text.split(maxsplit=MAX_GAMES + 1)
    firsts = [line.strip() for line in text.strip().split("\n", 5)[:5] if line.strip()]
    if firsts != words[: len(firsts)]:
        return []
    games = sum(len(line) <= MAX_LINE and length(rules, line) > 3 for line in firsts)
    return words if games > 1 and not length(rules, text) else []
