"""A puzzle's hint, in three stages: the idea, the piece, the move."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games import catalog, display
from games.engine.base import AnyRules
from games.engine.plies import Ply
from games.puzzles.bank import Question
from games.puzzles.base import Theme
from games.puzzles.solving import Line

IDEA, PIECE, MOVE = 1, 2, 3


class Hint(NamedTuple):
    words: str = ""
    #: What it points out on the board.
    overlay: str = ""


def has_piece(rules: AnyRules, move: Ply) -> bool:
    """Whether anything can be said of where the move is, short of the move itself."""
    is_told_apart = rules.taps(move.before, move.action)[1:] or rules.actions(move.before)[2:]
    return bool(is_told_apart and not rules.numbers_moves)


def hint(rules: AnyRules, stage: int, theme: Theme, question: Question, best: Line) -> Hint:
    phrases, first = catalog.phrases(rules), best[0]
    if stage == IDEA:
        return Hint(_(theme.idea))
    if stage == MOVE or not has_piece(rules, first):
        # Translators: A move such as “6 to 15”.
        words = _("Play this: %(move)s.") % {"move": phrases.line(best)}
        return Hint(words, display.point_out(rules, best))
    start, *rest = rules.taps(first.before, first.action)
    if rest:
        # Translators: In any game. The place is a label such as “square 28”, “e4” or “the bar”.
        words = _("Move the piece on %(place)s.") % {"place": phrases.place(start)}
        return Hint(words, display.point_at(rules, [first]))
    # Where the place is the whole move, it is named beside another: a wrong one, if it can be.
    options = display.options(rules, first.before)
    others = [ply for ply in options if ply != first]
    others = [ply for ply in others if question[ply.action].grade == "wrong"] or others
    pair = [ply for ply in options if ply in (first, others[len(others) // 2])]
    names = dict(zip(("one", "other"), map(phrases.answer, pair), strict=True))
    # Translators: The right move is one of these two moves.
    words = _("It is one of these two: %(one)s or %(other)s.") % names
    return Hint(words, display.point_at(rules, pair))
