"""A game with the coach's marks: how it went, its mistakes, and a move that was well found."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games import display
from games.engine.plies import Ply
from games.play.presenters.study import moments
from games.play.presenters.study.base import Listed, Study
from games.play.presenters.study.graph import graph
from games.play.presenters.study.guessing import ANSWER, PUNISHMENT, Guessing
from games.play.presenters.study.moments import Mistake
from games.play.reviews import Reviewer

#: So many times an even chance is a lead, and as much less than one is a lag.
AHEAD = 1.3
#: The graph marks so many of the largest mistakes.
DOTS = 6


class Entry(NamedTuple):
    """One of the review's moments, in the list of them."""

    at: int
    color: str
    heading: str
    words: str


@dataclass(kw_only=True)
class Reviewed(Study):
    reviewer: Reviewer
    #: Whether the visitor has chosen `at`. If not, a finished review opens at its turning point.
    is_placed: bool
    #: A match may have been won by resignation, or drawn by agreement.
    winner: str | None
    is_over: bool

    def __post_init__(self) -> None:
        super().__post_init__()
        self.is_done = self.reviewer.is_done
        unbeaten = [
            side for side in self.rules.seats if self.is_over and self.winner in (None, side)
        ]
        self.mistakes = moments.mistakes(self.reviewer, unbeaten) if self.is_done else []
        self.finds = moments.finds(self.reviewer) if self.is_done else []
        #: Where each moment is, in the order in which they are offered.
        self.tour = [each.at for each in self.mistakes] + [each.at for each in self.finds]
        if self.tour and not self.is_placed:
            self.at = self.tour[0]
        slip = next((each.slip for each in self.mistakes if each.at == self.at), None)
        self.guessing = Guessing(self, slip) if slip else None
        self.find = next((each for each in self.finds if each.at == self.at), None)
        #: The steps of a guess that have just been made.
        self.played: Sequence[Ply] = ()

    # Addresses

    @property
    def fields(self) -> dict[str, object]:
        fields = super().fields
        if not (self.is_placed or self.is_done):
            fields["at"] = ""
        if guessing := self.guessing:
            fields["guess"] = " ".join(ply.action for ply in guessing.begun)
            fields["show"] = guessing.shown
        return fields

    def step(self, number: int) -> str:
        return self.address(at=number, guess="", show="")

    def answer(self) -> str:
        return self.address(guess="", show=ANSWER)

    def punishment(self) -> str:
        return self.address(guess="", show=PUNISHMENT)

    def afresh(self) -> str:
        return self.step(self.at)

    def next_moment(self) -> str:
        later = self.tour[self.tour.index(self.at) + 1 :] if self.at in self.tour else []
        return self.step(later[0]) if later else ""

    # The board

    @property
    def subject(self) -> str:
        """The player whom the review is most about."""
        colors = [turn[0].color for turn in self.reviewer.turns.values()]
        if self.usual_side in colors or not colors:
            return self.usual_side
        return self.mistakes[0].color if self.mistakes else colors[0]

    @property
    def side(self) -> str:
        """A game that tries the turning point again will be seen from its mover's side."""
        return super().side or (self.mistakes[0].color if self.mistakes else "")

    @property
    def arrival(self) -> Sequence[Ply]:
        return self.played or (self.guessing and self.guessing.arrival) or super().arrival

    def board(self) -> SafeString:
        if self.guessing:
            return self.guessing.board()
        if self.find:
            return self.draw(
                self.state, (), display.point_out(self.rules, self.find.plies, self.side)
            )
        return super().board()

    def choice(self) -> dict[str, Any] | None:
        return self.guessing.choice() if self.guessing else None

    def graph(self) -> dict[str, Any] | None:
        marked = [mistake.at for mistake in self.mistakes[:DOTS]]
        found = graph(self.reviewer, self.subject, marked, self.at)
        return found and found | {"name": self.names[self.subject], "color": self.subject}

    # Words

    def summary(self) -> str:
        """One sentence on how the game went."""
        if not self.reviewer.turns:
            return _("There is no move here for the coach to look at.")
        if self.mistakes and self.mistakes[0].lasted:
            return self._turn_of_events(self.mistakes[0])
        params = {"name": self.names[self.winner] if self.winner else ""}
        if self.mistakes:
            if self.winner:
                return _("%(name)s won, and the coach has found something to learn from.") % params
            if self.is_over:
                return _("It was a draw, and the coach has found something to learn from.")
            return _("The coach has found something to learn from in these moves.")
        if self.winner:
            return _("%(name)s won, and the coach found no move that was clearly wrong.") % params
        return _("The coach found no move that was clearly wrong.")

    def _turn_of_events(self, mistake: Mistake) -> str:
        params = {"name": self.names[mistake.color], "number": self.move_number(mistake.at)}
        standing = (mistake.chance or 0) * len(self.rules.sides(self.record.start))
        if standing > AHEAD:
            # Translators: That move, a mistake of theirs, changed who was winning.
            return _("%(name)s was ahead, but move %(number)s turned the game.") % params
        if standing < 2 - AHEAD:
            return _("%(name)s was behind, but still had a chance before move %(number)s.") % params
        # Translators: Either side could still have won.
        return _("It was anyone’s game before %(name)s played move %(number)s.") % params

    def credit(self) -> str:
        """Names a program that has judged the moves in the coach's place, if one has."""
        engines = {finding.engine for finding in self.reviewer.findings().values()}
        if not any(engines):
            return ""
        if all(engines):
            return _("This review was worked out by %(engine)s.") % {"engine": max(engines)}
        return _("Part of this review was worked out by %(engine)s.") % {"engine": max(engines)}

    def praise(self) -> str:
        return self.tell(self.find.at, self.find.plies) if self.find else ""

    def why_praised(self) -> str:
        return self.phrases.why(self.find.advice, self.names) if self.find else ""

    @cached_property
    def mistake_entries(self) -> list[Entry]:
        headings = [_("A mistake")] * len(self.mistakes)
        if self.mistakes and self.mistakes[0].lasted:
            # Translators: The mistake that decided the game.
            headings[0] = _("The turning point")
        elif self.mistakes[1:]:
            headings[0] = _("The biggest mistake")
        return [
            self._entry(mistake.at, mistake.slip.played, heading)
            for mistake, heading in zip(self.mistakes, headings, strict=True)
        ]

    def find_entries(self) -> list[Entry]:
        # Translators: A heading: a good move that was hard to see.
        return [self._entry(find.at, find.plies, _("Well found")) for find in self.finds]

    def _entry(self, at: int, plies: Sequence[Ply], heading: str) -> Entry:
        return Entry(at, plies[0].color, heading, self.tell(at, plies))

    @property
    def current(self) -> int:
        return self.rank(self.at) if self.guessing or self.find else super().current

    def listed(self) -> list[Listed]:
        marks = {self.rank(each.at): (each.at, "mistake") for each in self.mistakes}
        marks |= {self.rank(each.at): (each.at, "find") for each in self.finds}
        return [
            turn._replace(to=marks[turn.rank][0], mark=marks[turn.rank][1])
            if turn.rank in marks
            else turn
            for turn in super().listed()
        ]
