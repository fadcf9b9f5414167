"""What the player can press."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games import display
from games.engine import dice
from games.engine.coach import Advice
from games.engine.diagram import last_roll
from games.engine.game import Ply
from games.play.commands import moves
from games.play.presenters.viewpoint import Viewpoint


class Choice(NamedTuple):
    action: str
    label: str
    #: For a screen reader, which cannot see the piece's ring.
    detail: str


@dataclass
class Controls:
    view: Viewpoint
    wants_hint: bool = False

    def __post_init__(self) -> None:
        self.match, self.rules = self.view.match, self.view.rules
        may_move = self.match.may_move(self.view.player.id)
        self.offered = moves.offered(self.match) if may_move else ()

    @cached_property
    def plies(self) -> list[Ply]:
        """What each move that can be chosen would do."""
        state = self.match.state
        is_choice = not self.rules.awaits_roll(state)
        return [self.rules.play(state, action) for action in self.offered if is_choice]

    def choices(self) -> list[Choice]:
        phrases, names = self.view.phrases, self.view.names
        return [Choice(p.action, phrases.choice(p, names), phrases.answer(p)) for p in self.plies]

    @cached_property
    def faces(self) -> list[tuple[str, int]]:
        """For players with a die of their own."""
        return [(action, dice.ROLLS[action]) for action in self.offered if action in dice.ROLLS]

    def face(self) -> int:
        """What the big die shows."""
        roll = last_roll(self.rules, self.match.state, self.view.last_post)
        return self.rules.waiting_die(self.match.state) or (roll[1] if roll else 6)

    def rolls_again(self) -> bool:
        post = self.view.last_post
        return bool(post) and display.sign(self.rules, post) == "again"

    def can_undo(self) -> bool:
        return bool(moves.undoable(self.match, self.view.recent))

    @property
    def can_hint(self) -> bool:
        return bool(self.plies) and not self.match.online and self.view.coach.gives_advice

    @cached_property
    def advice(self) -> Advice | None:
        """The coach thinks only when it is asked."""
        asked = self.wants_hint and self.can_hint
        return self.view.coach.advise(self.match.state) if asked else None

    @cached_property
    def hint(self) -> str:
        if not self.advice:
            return ""
        return _("Hint: choice %(number)s %(reason)s.") % {
            "number": self.offered.index(self.advice.action) + 1,
            "reason": self.view.phrases.reason(self.advice, self.view.names),
        }
