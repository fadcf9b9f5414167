"""What is said and shown of an answer to a puzzle."""

from collections import Counter
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games import catalog
from games.engine.coach import Slip
from games.phrasing import Names, side_name
from games.puzzles import solving
from games.puzzles.bank import Puzzle
from games.puzzles.base import WIN, BasePuzzles
from games.puzzles.solving import Line, Progress

#: The most characters in which moves are told. More would fill a phone's screen.
LONGEST_TOLD = 160


@dataclass
class Verdict:
    puzzles: BasePuzzles
    puzzle: Puzzle
    at: Progress
    #: How many of its plies the board had shown before this answer.
    seen: int = 0

    def __post_init__(self) -> None:
        self.rules, self.theme = self.puzzles.rules, self.puzzles.themes[self.puzzle.theme]
        self.phrases = catalog.phrases(self.rules)

    @cached_property
    def best(self) -> Line:
        return solving.best(self.rules, self.at.played[0].before, self.at.question)

    @cached_property
    def slip(self) -> Slip | None:
        is_wrong = self.at.outcome == "wrong"
        return self.puzzles.slip(self.at.played, self.at.shown, self.best) if is_wrong else None

    @cached_property
    def plies(self) -> Line:
        """All from the puzzle's start, with what a wrong answer leads to."""
        if slip := self.slip:
            return self.at.before + slip.played + slip.punishment + slip.sequel
        return self.at.plies

    @property
    def played(self) -> Line:
        """What the board plays now."""
        return self.plies[self.seen :]

    @property
    def whole_turns(self) -> Line:
        return self.rules.whole_turns(self.plies, self.seen)

    @property
    def reply(self) -> Line:
        """The other side's first go in what the board plays now."""
        side = self.plies[0].color
        later = dropwhile(lambda ply: ply.color == side, self.played)
        return tuple(takewhile(lambda ply: ply.color != side, later))

    @cached_property
    def danger(self) -> "Verdict | None":
        """A right defense shows nothing by itself. This is the most usual way to go wrong."""
        if not (self.theme.is_defense and self.at.outcome == "right"):
            return None
        wrong = (action for action, each in self.puzzle.question.items() if each.grade == "wrong")
        ways = (solving.follow(self.rules, self.puzzle, [action]) for action in wrong)
        found = [each for way in ways if (each := Verdict(self.puzzles, self.puzzle, way)).reply]
        counts = Counter(each.reply[0].action for each in found)
        return max(found, key=lambda v: (counts[v.reply[0].action], -len(v.plies)), default=None)

    def words(self) -> str:
        sentences = {"right": self._right, "wrong": self._wrong, "more": self._more}
        return " ".join(filter(None, sentences[self.at.outcome]()))

    def _right(self) -> list[str]:
        if self.at.answer and self.at.answer.grade == "also":
            quicker = _("This would have been quicker: %(move)s.")
            return [_("Right! That wins too."), quicker % {"move": self.phrases.line(self.best)}]
        if danger := self.danger:
            params = danger.named_reply | {"wrong": self.phrases.line(danger.at.played)}
            # Translators: “wrong” and “move” are moves, such as “6 to 15”. The name is a side's.
            example = _("After %(wrong)s, %(name)s would have answered %(move)s.") % params
            return [_("Right!"), _(self.theme.point), example, danger.cost]
        last_turn = self.rules.whole_turns(self.plies, len(self.plies) - 1)
        told = self._told(self.whole_turns) or self.phrases.teach(last_turn, Names())
        return [_("Right!"), told, _(self.theme.point)]

    def _wrong(self) -> list[str]:
        missed = _(self.puzzles.missed)
        if self.theme.task == WIN:
            missed = _("That lets the win slip away.")
        elif self.puzzles.gains(self.at.played):
            missed = _("That wins something now, but another move leaves you further ahead.")
        # With dice, the reply is only one of many.
        reply = "" if self.rules.has_dice else self._answer()
        return [_("Not quite."), self.cost or missed, reply]

    def _more(self) -> list[str]:
        if self.at.played:
            # Translators: One of the dice is still to be played.
            return [_("Now play the rest of your roll.")]
        if self.rules.is_mid_turn(state := self.plies[-1].after):
            return [_("Good."), self.phrases.prompt(state)]
        return [_("Good."), self._told(self.reply or self.played) or self._answer(), _("Go on!")]

    @property
    def cost(self) -> str:
        if (slip := self.slip) and slip.sequel and slip.fate == 0 and self.theme.task == WIN:
            # Where the game is at stake, what the first reply takes is beside the point.
            slip = slip._replace(punishment=())
        return self.phrases.cost(slip, Names()) if slip else ""

    @property
    def named_reply(self) -> dict[str, str]:
        return {"name": side_name(self.reply[0].color), "move": self.phrases.line(self.reply)}

    def _answer(self) -> str:
        # Translators: The other side's next move. The name is a side's, such as White.
        return _("%(name)s’s answer: %(move)s.") % self.named_reply if self.reply else ""

    def _told(self, line: Line) -> str:
        told = self.phrases.teach(line, Names())
        return told if len(told) <= LONGEST_TOLD else ""
