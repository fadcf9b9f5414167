"""Reads the text of one game."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from games import catalog
from games.engine.base import PASS, AnyRules
from games.engine.errors import Large, RuleError, excerpt, gettext_noop, ngettext_noop
from games.engine.plies import Ply
from games.engine.record import MAX_ACTIONS, Record
from games.records.notation import BaseNotation, notation_of
from games.records.syntax import LINE_COMMENT, OPEN_COMMENT, TAG, read_tags, write_tags

#: Moves, their numbers and all of their variations.
MAX_TOKENS = 50_000
#: A longer text is not tried as a record of every other game.
MAX_GUESSED = 20_000
WORD = re.compile(r"\S{1,40}+(?!\S)")


class BadMove(RuleError):
    """Names the move at fault. Its `reason` is the rules' own refusal."""

    def __init__(self, number: int, move: str, reason: RuleError) -> None:
        message = gettext_noop("There is a problem at move %(number)s, “%(move)s”.")
        super().__init__("bad_move", message, number=number, move=excerpt(" ".join(move.split())))
        self.reason = reason

    def __str__(self) -> str:
        return f"{super().__str__()} {self.reason}"


class OtherGame(RuleError):
    def __init__(self, slug: str) -> None:
        message = gettext_noop("This looks like a record of another game: %(game)s.")
        super().__init__("other_game", message, game=slug)
        self.slug = slug


def read(rules: AnyRules, text: str) -> Record:
    """The game, under the house rules that the text names. A `RuleError` says what is wrong."""
    try:
        return _read(rules, text)
    except RuleError as error:
        is_early = not isinstance(error, BadMove | OtherGame) or error.params.get("number") == 1
        if is_early and len(text) <= MAX_GUESSED:
            for slug in catalog.GAMES:
                if slug != rules.slug and length(catalog.get(slug), text) > 2:
                    raise OtherGame(slug) from error
        raise


def length(rules: AnyRules, text: str) -> int:
    """How many actions the text has as a record of this game; none if it is not one."""
    with suppress(RuleError):
        return len(_read(rules, text).plies)
    return 0


def _read(rules: AnyRules, text: str) -> Record:
    text = _with_position_tag(notation_of(rules), text)
    text = notation_of(rules).tidy(text)
    tags = read_tags(text)
    if (slug := tags.get("game", "").lower()) != rules.slug and slug in catalog.GAMES:
        raise OtherGame(slug)
    notation = notation_of(_with_house_rules(rules, tags))
    start = notation.start(tags)
    plies = _Reader(notation, start).read(text)
    if not (plies or tags):
        raise RuleError("no_moves", gettext_noop("There are no moves in this text."))
    sides = notation.rules.sides(start)
    names = {side: tags[side.lower()] for side in sides if side.lower() in tags}
    return Record(notation.rules, start, tuple(plies), names)


def _with_position_tag(notation: BaseNotation, text: str) -> str:
    first, _newline, rest = text.lstrip().partition("\n")
    is_bare = re.match(notation.position, first, re.IGNORECASE)
    return write_tags({"FEN": first}) + rest if is_bare else text


def _with_house_rules(rules: AnyRules, tags: Mapping[str, str]) -> AnyRules:
    options = {}
    for tag, typed in tags.items():
        if (name := tag.removeprefix("with_")) != tag:
            values = rules.house_rules.get(name, ())
            options[name] = next((v for v in values if str(v).lower() == typed.lower()), typed)
    return catalog.get(rules.slug, **options)


def _tokens(notation: BaseNotation) -> re.Pattern[str]:
    remark = rf"(?:{OPEN_COMMENT}\}}|{LINE_COMMENT}|\$\d++|[,;!?.…])"
    sides = "|".join(map(re.escape, notation.rules.seats))
    prose = rf"\b(?:{sides}|resigns|resigned|wins|won|drawn?):?(?![^\s.,!])"
    kinds = {
        "header": TAG,
        "skipped": rf"{remark}(?:\s*+{remark})*+|{notation.aside}|{prose}",
        "number": notation.number,
        "open": r"\(",
        "close": r"\)",
        "unclosed": r"\{",
        "move": rf"{notation.move}|\S[^\s{{}}(),;]*+",
    }
    pattern = "|".join(f"(?P<{kind}>{each})" for kind, each in kinds.items())
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


class _Reader:
    """Plays the main line of a text, and passes over its variations."""

    def __init__(self, notation: BaseNotation, start: Any) -> None:
        self.notation, self.rules, self.state = notation, notation.rules, start
        self.plies: list[Ply] = []
        self.depth = 0
        #: The last number that the text gave a move; and without those, our own count.
        self.number = self.count = 0

    def read(self, text: str) -> list[Ply]:
        tokens, at = _tokens(self.notation), 0
        for _ in range(MAX_TOKENS):
            if not (token := tokens.search(text, at)):
                if self.depth:
                    raise _unclosed("(", ")")
                return self.plies
            # An action is taken at its word, even if it looks like a result or a number.
            word = None if self.depth else WORD.match(text, token.start())
            if word and word[0] in self.rules.actions(self.state):
                self.count += 1
                self._play(word[0])
                at = word.end()
            else:
                self._take(token)
                at = token.end()
        message = ngettext_noop(
            "A game can have at most %(limit)s word, with its variations.",
            "A game can have at most %(limit)s words, with its variations.",
            MAX_TOKENS,
        )
        raise RuleError("too_many_words", message, limit=Large(MAX_TOKENS))

    def _take(self, token: re.Match[str]) -> None:
        match token.lastgroup:
            case "header" if not token["closed"]:
                raise _unclosed(f'[{excerpt(token["tag"])} "', '"]')
            case "unclosed":
                raise _unclosed("{", "}")
            case "open":
                self.depth += 1
            case "close" if self.depth:
                self.depth -= 1
            case "number" if not self.depth:
                self.number = int(token[0].rstrip(" .…)"))
            case "move" | "close" if not self.depth:
                self._move(token[0])

    def _move(self, move: str) -> None:
        self.count += 1
        try:
            # Players leave out a pass that is forced.
            while self.rules.actions(self.state) == (PASS,) and not self._is_pass(move):
                self._play(PASS)
            for action in self.notation.actions(self.state, move):
                self._play(action)
        except RuleError as error:
            raise BadMove(self.number or self.count, move, error) from error

    def _is_pass(self, move: str) -> bool:
        return list(self.notation.actions(self.state, move)) == [PASS]

    def _play(self, action: str) -> None:
        if len(self.plies) == MAX_ACTIONS:
            message = ngettext_noop(
                "A record can have at most %(limit)s move or roll.",
                "A record can have at most %(limit)s moves and rolls.",
                MAX_ACTIONS,
            )
            raise RuleError("too_long", message, limit=Large(MAX_ACTIONS))
        self.plies.append(self.rules.play(self.state, action))
        self.state = self.plies[-1].after


def _unclosed(start: str, end: str) -> RuleError:
    # Translators: both are brackets, such as ( and ).
    message = gettext_noop("The record has a %(start)s with no %(end)s to close it.")
    return RuleError("unclosed", message, start=start, end=end)
